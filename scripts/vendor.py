"""Copy the browser libraries pinned in package.json, with their licences, after `npm install`."""

import re
import shutil
from pathlib import Path

ROOT = Path(__file__).parents[1]
COPIES = {
    "@preact/signals-core/dist/signals-core.mjs": "static/vendor/signals.js",
    "@preact/signals-core/dist/signals-core.d.ts": "static/vendor/signals.d.ts",
    "@preact/signals-core/LICENSE": "static/vendor/signals.LICENSE",
    "axe-core/axe.min.js": "tests/vendor/axe.min.js",
    "axe-core/LICENSE": "tests/vendor/axe.LICENSE",
}

for source, target in COPIES.items():
    copy = ROOT / target
    copy.parent.mkdir(exist_ok=True)
    shutil.copyfile(ROOT / "node_modules" / source, copy)
    if copy.suffix == ".js":
        # The source maps are not shipped.
        copy.write_bytes(re.sub(rb"//# sourceMappingURL=\S+", b"", copy.read_bytes()))
