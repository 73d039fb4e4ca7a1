#include "lukao/server/qr_code.h"

#include <fmt/core.h>
#include <qrencode.h>

#include <array>
#include <memory>

namespace lukao {
namespace {

/// A code's square of modules, with the blank border that readers need.
class QrModules {
public:
    explicit QrModules(const std::string& text)
        : code_(QRcode_encodeString8bit(text.c_str(), 0, QR_ECLEVEL_M), QRcode_free) {}

    int side() const {
        return code_ ? code_->width + (2 * border) : 0;
    }

    bool dark(int column, int row) const {
        const int x = column - border;
        const int y = row - border;
        const bool inside = x >= 0 && y >= 0 && x < code_->width && y < code_->width;
        return inside && (code_->data[(y * code_->width) + x] & 1U) != 0;
    }

private:
    static constexpr int border = 4;

    std::unique_ptr<QRcode, decltype(&QRcode_free)> code_;
};

}  // namespace

std::string qr_code_svg(const std::string& text) {
    const QrModules modules(text);
    std::string path;
    for (int row = 0; row < modules.side(); ++row) {
        for (int column = 0; column < modules.side(); ++column) {
            if (modules.dark(column, row)) {
                path += fmt::format("M{} {}h1v1h-1z", column, row);
            }
        }
    }
    if (path.empty()) {
        return path;
    }
    return fmt::format(
        R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {0} {0}" shape-rendering="crispEdges">)"
        R"(<rect width="{0}" height="{0}" fill="#fff"/><path d="{1}"/></svg>)",
        modules.side(), path);
}

std::string qr_code_for_terminal(const std::string& text) {
    // A character holds two modules: neither, the upper, the lower, or both.
    constexpr std::array blocks{" ", "▀", "▄", "█"};
    constexpr std::string_view black_on_white = "\x1b[30;107m";
    constexpr std::string_view usual_colours = "\x1b[0m";
    const QrModules modules(text);
    std::string lines;
    for (int row = 0; row < modules.side(); row += 2) {
        lines += black_on_white;
        for (int column = 0; column < modules.side(); ++column) {
            lines += blocks.at((modules.dark(column, row) ? 1 : 0) + (modules.dark(column, row + 1) ? 2 : 0));
        }
        lines += usual_colours;
        lines += '\n';
    }
    return lines;
}

}  // namespace lukao
