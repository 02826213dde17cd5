#include <iostream>

#include "cli/tool.hpp"

int main(int argc, char** argv) {
  const std::vector<std::string> words(argv + 1, argv + argc);
  return molehold::cli::run(words, {std::cin, std::cout, std::cerr});
}
