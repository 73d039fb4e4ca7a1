lukao_tests(maps lukao::maps)
