#pragma once

#include <string>

// Each gives an empty string for a text that is too long for a QR code: about 2,300 bytes.

namespace lukao {

/// A whole SVG document that scales to any size.
std::string qr_code_svg(const std::string& text);

/// Lines of block characters. They set their own colours, so the code reads on a dark or a light terminal.
std::string qr_code_for_terminal(const std::string& text);

}  // namespace lukao
