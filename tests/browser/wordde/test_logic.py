from scripts.client.deno import deno


def test_the_modules_without_a_page_pass_their_own_tests():
    assert " 0 failed" in deno("test", "--no-check", "wordde")
