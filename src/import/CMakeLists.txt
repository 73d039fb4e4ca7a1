find_package(Threads REQUIRED)

lukao_library(import PUBLIC lukao::files lukao::relief PRIVATE GEOS::geos_c pugixml::pugixml Threads::Threads)
