#include <gmock/gmock.h>

#include <map>
#include <nlohmann/json.hpp>

#include "cli/command_line.h"

namespace lukao {
namespace {

using testing::HasSubstr;

class VoiceCommand : public CommandLine {
protected:
    void record(const std::string& name, const std::string& start = "ID3", std::size_t bytes = 1000) const {
        const std::filesystem::path file = scratch.path() / "ours" / name;
        EXPECT_TRUE(make_folder(file.parent_path()));
        EXPECT_TRUE(write_file(file, start + std::string(bytes, '\0')));
    }

    std::string complaint(const std::string& command = "voice") const {
        const auto [status, message] = run({command, "--voice", "ours"});
        EXPECT_EQ(status, 2) << message;
        return message;
    }

    static std::map<std::string, std::string> column(const nlohmann::json& report, const char* key) {
        std::map<std::string, std::string> by_words;
        for (const nlohmann::json& phrase : report.at("phrases")) {
            by_words[phrase.at("words").get<std::string>()] = phrase.at(key).get<std::string>();
        }
        return by_words;
    }
};

TEST_F(VoiceCommand, ListsPromptsFaultsAndQuestionsUnderNamesThatAnySystemTakes) {
    const auto names = column(json_of({"voice"}), "name");
    for (const char* words :
         {"科目二考试开始", "倒车入库", "请靠边停车", "夜间通过急弯", "Seat belt not worn"}) {
        EXPECT_EQ(names.at(words), words);
    }
    EXPECT_EQ(names.at("，扣10分"), "扣10分");
    EXPECT_EQ(names.at(": 100 points off"), "100 points off");
    for (const auto& [words, name] : names) {
        EXPECT_EQ(name.find_first_of("\\/:*?\"<>|"), std::string::npos) << name;
    }
}

TEST_F(VoiceCommand, FindsRecordingsByTheirWordsWhateverTheCaseAndPunctuation) {
    record("考试结束 成绩合格.MP3");
    record("english/pull-over and STOP.wav", "RIFF....WAVE");
    record("扣10分.m4a", "....ftypM4A ");
    record("请靠边停.mp3");
    record("notes.txt", "words");
    record(".DS_Store", "words");

    const nlohmann::json report = json_of({"voice", "--voice", "ours"});
    const auto clips = column(report, "clip");
    for (const char* words : {"考试结束，成绩合格", "Pull over and stop", "，扣10分"}) {
        EXPECT_EQ(clips.at(words), "recorded") << words;
    }
    EXPECT_NE(clips.at("请靠边停车"), "recorded");
    EXPECT_EQ(report.at("unmatched"), nlohmann::json::array({"ours/请靠边停.mp3"}));
}

TEST_F(VoiceCommand, GivesARewordedPromptNoOldClip) {
    std::string rules =
        must(read_file(std::filesystem::path(LUKAO_SOURCE_DIR) / "content/rules/subject2.toml"));
    const std::string_view old_words = "请继续考试";
    rules.replace(rules.find(old_words), old_words.size(), "请继续前进");
    ASSERT_TRUE(write_file(scratch.path() / "rules.toml", rules));
    record("请继续考试.mp3");

    const nlohmann::json report = json_of({"voice", "--voice", "ours", "--rules", "rules.toml"});
    EXPECT_EQ(column(report, "clip").at("请继续前进"), "none");
}

TEST_F(VoiceCommand, NamesTheFileAndTheCauseOfWhatCannotBePlayed) {
    EXPECT_THAT(complaint(), HasSubstr("ours: the folder of recordings cannot be read"));
    record("notes.txt");
    EXPECT_THAT(complaint(), HasSubstr("ours: there are no recordings in it"));
    record("练习开始.mp3", "OggS");
    EXPECT_THAT(complaint("serve"), HasSubstr("ours/练习开始.mp3: it is not MP3, M4A or WAV"));
    record("练习开始.mp3", "ID3", 3'000'000);
    EXPECT_THAT(complaint(), HasSubstr("ours/练习开始.mp3: it has 3000 kB"));
    record("练习开始.mp3");
    record("练习开始。.mp3");
    EXPECT_THAT(complaint(), HasSubstr("ours/练习开始.mp3 says the same words"));
    record("A\xC1\xB7\xCF.mp3");
    EXPECT_THAT(complaint(), HasSubstr("its name is not UTF-8"));
}

}  // namespace
}  // namespace lukao
