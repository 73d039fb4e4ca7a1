lukao_tests(client lukao::client lukao::files)
