find_package(BZip2 REQUIRED)
find_package(EXPAT REQUIRED)
find_package(Threads REQUIRED)
find_package(ZLIB REQUIRED)

lukao_library(maps PUBLIC lukao::import
    PRIVATE BZip2::BZip2 EXPAT::EXPAT Threads::Threads ZLIB::ZLIB pugixml::pugixml)

# libosmium is all headers, and takes longer to compile than the rest of the folder.
set_source_files_properties(osm_file.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
