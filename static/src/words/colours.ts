import type { Label } from "../model/doc";

export const colourName = (label: Label) => (label === null ? "grey" : label ? "green" : "red");
