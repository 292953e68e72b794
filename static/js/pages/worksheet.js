// The page at /worksheet.

import { onClick } from "../dom.js";

onClick("print", print);
