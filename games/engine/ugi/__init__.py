"""The hard computer as a program that speaks the Universal Game Interface."""
