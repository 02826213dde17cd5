#include "cli/files.hpp"

#include <cerrno>
#include <cstdio>
#include <memory>
#include <system_error>

#include "cli/arguments.hpp"

namespace molehold::cli {
namespace {

using File = std::unique_ptr<std::FILE, decltype([](std::FILE* file) { std::fclose(file); })>;

[[noreturn]] void refuse(std::string_view verb, const std::string& path) {
  throw BadInput(
      concat("cannot ", verb, " '", path, "': ", std::generic_category().message(errno)));
}

}  // namespace

std::string read_file(const std::string& path, std::size_t limit) {
  const File file(std::fopen(path.c_str(), "rb"));
  if (!file) refuse("read", path);
  std::string bytes(limit + 1, '\0');
  bytes.resize(std::fread(bytes.data(), 1, bytes.size(), file.get()));
  if (std::ferror(file.get()) != 0) refuse("read", path);
  return bytes;
}

void write_file(const std::string& path, std::string_view bytes) {
  const File file(std::fopen(path.c_str(), "wb"));
  if (!file || std::fwrite(bytes.data(), 1, bytes.size(), file.get()) != bytes.size() ||
      std::fflush(file.get()) != 0) {
    refuse("write", path);
  }
}

}  // namespace molehold::cli
