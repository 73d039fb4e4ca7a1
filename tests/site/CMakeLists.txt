lukao_tests(site lukao::files)
