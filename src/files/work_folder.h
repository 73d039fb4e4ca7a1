#pragma once

#include <filesystem>

namespace lukao {

/// A new, empty folder that is removed with all its contents afterwards.
class WorkFolder {
public:
    /// Throws if it cannot be made.
    explicit WorkFolder(const std::filesystem::path& parent);
    WorkFolder() : WorkFolder(std::filesystem::temp_directory_path()) {}
    WorkFolder(const WorkFolder&) = delete;
    WorkFolder& operator=(const WorkFolder&) = delete;
    ~WorkFolder();

    const std::filesystem::path& path() const {
        return path_;
    }

    std::filesystem::path operator/(const std::filesystem::path& name) const {
        return path_ / name;
    }

private:
    std::filesystem::path path_;
};

}  // namespace lukao
