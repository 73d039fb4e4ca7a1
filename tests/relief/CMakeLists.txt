lukao_tests(relief lukao::relief GDAL::GDAL PROJ::proj)
