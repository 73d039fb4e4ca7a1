#pragma once

#include <nlohmann/json.hpp>
#include <string>
#include <string_view>

#include "lukao/data/fields.h"
#include "lukao/server/record_desk.h"

namespace lukao {

/// A request's JSON body, read at a desk. Whatever is wrong with it denies the request.
class Form {
public:
    explicit Form(const Call& call);
    Form(const Form&) = delete;
    Form& operator=(const Form&) = delete;

    Fields operator[](std::string_view key) const;
    std::string text_or(std::string_view key, const std::string& fallback) const;
    /// A person's or a class's, or a login.
    std::string name(std::string_view key) const;
    /// Call it once all has been read, and before anything is done.
    void check() const;

private:
    nlohmann::json document_;
    Fields fields_;
};

}  // namespace lukao
