find_package(Boost 1.74 REQUIRED)

lukao_library(load PUBLIC lukao::bot PRIVATE lukao::store Boost::headers)
