from gala_site.cli import main

main()
