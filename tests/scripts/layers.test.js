import assert from 'node:assert/strict';
import { test } from 'node:test';

import { checkLayers } from '../../scripts/lint/layers.js';

const CASES = [
  ['core/siege/a.cpp', '#include "core/hero/b.hpp"'],
  ['core/run/a.cpp', '#include "core/rush/b.hpp"'],
  ['content/items/a.cpp', '#include "core/run/b.hpp"'],
  ['game/a.cpp', '#include <SDL.h>\nfloat x = 1.5F;'],
  ['core/base/a.hpp', '// a double 1.5\nauto s = "float 2.5"; int n = 1\'000 + a1.b + 0x1e5;'],
  ['core/hero/a.cpp', '#include "core/siege/b.hpp"', /core\/hero may not include core\/siege/],
  ['core/shop/a.cpp', '#include "core/rush/b.hpp"', /may not include core\/rush/],
  ['core/run/a.cpp', '#include "content/catalog.hpp"', /core may not include content/],
  ['content/a.cpp', '#include "text/b.hpp"', /content may not include text/],
  ['core/base/a.cpp', '#include "core/../app/b.hpp"', /from the root of src/],
  ['app/a.cpp', '#include <imgui.h>', /only game and platform/],
  ['core/base/a.cpp', '#include <random>', /may not use <random>/],
  ['core/base/a.cpp', '/* two\nlines */\ndouble x;', /a\.cpp:3: no floats/],
  ['content/a.cpp', 'int x = health * 1.5;', /no floats/],
];

for (const [file, text, breach] of CASES) {
  test(`${file} ${breach ? 'may not' : 'may'} say ${JSON.stringify(text)}`, () => {
    assert.match(checkLayers(`src/${file}`, text).join('\n'), breach ?? /^$/);
  });
}
