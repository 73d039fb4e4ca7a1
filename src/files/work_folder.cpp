#include "lukao/files/work_folder.h"

#include <cerrno>
#include <cstdlib>
#include <string>
#include <system_error>

namespace lukao {

WorkFolder::WorkFolder(const std::filesystem::path& parent) {
    std::string pattern = parent / "lukao-XXXXXX";
    if (mkdtemp(pattern.data()) == nullptr) {
        throw std::system_error(errno, std::generic_category(), "cannot make a temporary folder");
    }
    path_ = pattern;
}

WorkFolder::~WorkFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

}  // namespace lukao
