lukao_library(bot PUBLIC lukao::client lukao::loopback)
