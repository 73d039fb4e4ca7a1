lukao_tests(data lukao::data)
