lukao_tests(lab lukao::lab lukao::files)
