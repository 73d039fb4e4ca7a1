lukao_tests(importer lukao::maps lukao::editor GDAL::GDAL PROJ::proj)
add_dependencies(importer_tests lukao-site)
target_compile_definitions(importer_tests PRIVATE LUKAO_IMPORTER="$<TARGET_FILE:lukao-site>")
