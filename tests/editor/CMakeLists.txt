lukao_tests(editor lukao::editor)
