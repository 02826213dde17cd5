// Stands in for the C library's reading of numbers, which works in floats of 128 bits and so brings
// their arithmetic with it.
#include <emscripten.h>
#include <stdarg.h>
#include <stdlib.h>

// clang-format off
EM_JS(double, parse_float, (const char* text), { return parseFloat(UTF8ToString(text)); });
// clang-format on
EM_JS_DEPS(libc_omissions, "$UTF8ToString");

// It is given one whole number of JSON's, and never asked where that ends.
double __wrap_strtod(const char* text, char** end) {
  (void)end;
  return parse_float(text);
}

// NanoSVG scans only colours, and the art writes them as #rrggbb or #rgb.
int __wrap_sscanf(const char* text, const char* format, ...) {
  const int digits = format[2] - '0';  // of "#%2x%2x%2x" or "#%1x%1x%1x"
  char* end = NULL;
  const unsigned long colour = strtoul(text + 1, &end, 16);
  if (format[0] != '#' || end != text + 1 + 3 * digits) return 0;
  va_list channels;
  va_start(channels, format);
  for (int i = 2; i >= 0; --i) {
    *va_arg(channels, unsigned*) = (colour >> (4 * digits * i)) % (1 << (4 * digits));
  }
  va_end(channels);
  return 3;
}
