#include "lukao/server/page.h"

#include <array>

#include "lukao/files/file.h"
#include "lukao/math/hash.h"

namespace lukao {
namespace {

std::string_view media_type(std::string_view path) {
    constexpr auto types = std::to_array<std::pair<std::string_view, std::string_view>>({
        {".css", "text/css; charset=utf-8"},
        {".html", "text/html; charset=utf-8"},
        {".ico", "image/x-icon"},
        {".jpg", "image/jpeg"},
        {".js", "text/javascript; charset=utf-8"},
        {".json", json_type},
        {".m4a", "audio/mp4"},
        {".map", json_type},
        {".mp3", "audio/mpeg"},
        {".png", "image/png"},
        {".svg", "image/svg+xml"},
        {".txt", "text/plain; charset=utf-8"},
        {".wasm", "application/wasm"},
        {".wav", "audio/wav"},
        {".webmanifest", "application/manifest+json"},
        {".webp", "image/webp"},
        {".woff2", "font/woff2"},
    });
    for (const auto& [extension, type] : types) {
        if (path.ends_with(extension)) {
            return type;
        }
    }
    return "application/octet-stream";
}

std::string etag_of(std::string_view bytes) {
    Hash hash;
    hash.add(bytes);
    return fmt::format("\"{:016x}\"", hash.value());
}

}  // namespace

Result<Page> Page::load(const std::filesystem::path& folder) {
    std::error_code error;
    if (!std::filesystem::is_regular_file(folder / "index.html", error)) {
        return failure("the page is missing: there is no {}; scripts/run and scripts/build make it",
                       (folder / "index.html").string());
    }
    return read_folder(folder).map([](FolderContents files) {
        Page page;
        for (auto& [path, bytes] : files) {
            page.add("/" + path, std::make_shared<const std::string>(std::move(bytes)));
        }
        return page;
    });
}

void Page::add(const std::string& path, const std::shared_ptr<const std::string>& bytes) {
    files_[path] = {bytes, etag_of(*bytes)};
}

HttpResponse Page::get(const HttpRequest& request) const {
    const std::string path = request.path == "/" ? "/index.html" : request.path;
    const auto plain = files_.find(path);
    if (plain == files_.end()) {
        return error_response(404, "not-found", "there is nothing at this address");
    }
    const auto packed = request.accepts_gzip ? files_.find(path + ".gz") : files_.end();
    const File& file = packed == files_.end() ? plain->second : packed->second;

    // The names under assets/ hold a hash of the contents.
    HttpResponse response = ok_response(
        media_type(path), file.bytes, path.starts_with("/assets/") ? caching::for_ever : caching::ask_first);
    response.headers.emplace_back("ETag", file.etag);
    // Or another site could lay its own buttons over a coach's.
    response.headers.emplace_back("Content-Security-Policy", "frame-ancestors 'self'");
    response.headers.emplace_back("Vary", "Accept-Encoding");
    if (packed != files_.end()) {
        response.headers.emplace_back("Content-Encoding", "gzip");
    }
    if (request.if_none_match.find(file.etag) != std::string::npos) {
        response.status = 304;
        response.body.reset();
    }
    return response;
}

}  // namespace lukao
