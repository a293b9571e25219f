"""What the tests share: the fake host, the checkers and the stand-ins."""
