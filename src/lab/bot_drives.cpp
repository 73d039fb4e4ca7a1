#include "lukao/lab/bot_drives.h"

#include "lukao/bot/solo_attempt.h"
#include "lukao/files/content_files.h"
#include "lukao/protocol/car_entity.h"

namespace lukao::lab {

Result<std::vector<Drive>> bot_drives() {
    const auto content = load_content();
    if (!content) {
        return error_of(content);
    }
    std::vector<Drive> drives;
    for (const LicenceClass licence_class : {LicenceClass::c1, LicenceClass::c2}) {
        const Result<SoloAttempt> attempt = take_solo_attempt(*content, {.licence_class = licence_class});
        if (!attempt) {
            return error_of(attempt);
        }
        Drive& drive = drives.emplace_back(Drive{.name = fmt::format("yard-{}", name_of(licence_class))});
        for (const CarState& car : attempt->drive) {
            drive.states.push_back(motion_of(car, static_cast<Tick>(drive.states.size())));
        }
    }
    return drives;
}

Result<std::vector<Drive>> load_drives(const std::vector<std::filesystem::path>& files) {
    if (files.empty()) {
        return bot_drives();
    }
    std::vector<Drive> drives;
    for (const std::filesystem::path& file : files) {
        Result<Drive> drive = read_drive(file);
        if (!drive) {
            return error_of(drive);
        }
        drives.push_back(std::move(*drive));
    }
    return drives;
}

}  // namespace lukao::lab
