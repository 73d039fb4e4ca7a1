lukao_library(data PUBLIC lukao::math lukao::expected lukao::fmt lukao::json)
