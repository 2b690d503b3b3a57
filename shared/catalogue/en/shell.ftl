## The system's own dialogs

shell-cannot-start = Cannot Start
shell-could-not-start = Vegas Blackjack could not start.
shell-cause = The cause: { $cause }
shell-data-folder = Your saved game and your record are in the data folder: { $folder }
shell-no-page = The game's window did not load. Some of the program's files may be missing or damaged.
shell-no-folder = The data folder could not be made.
shell-keeps-crashing = The game keeps failing to draw its window, so it will quit. Your saved game is safe.
shell-replace-title = Replace File
shell-replace-question = There is already a file named "{ $file }". Replace it?
# The letter after & is the button's key.
shell-replace = &Replace
shell-keep-both = &Keep Both

## The names and kinds of files

shell-chart-file = Strategy Chart
shell-trip-file = Blackjack Trip
shell-chart-kind = Page to print
shell-picture-file = Winning Hand
shell-picture-kind = PNG picture
shell-history-file = Blackjack History
shell-csv-kind = Spreadsheet (CSV)
shell-semicolons-kind = Spreadsheet with semicolons (CSV)
shell-semicolons-by-name = With semicolons: end the name in .semicolons.csv

## The items that every Mac app has, in Apple's own words

shell-mac-services = Services
shell-mac-hide = Hide { common-game }
shell-mac-hideOthers = Hide Others
shell-mac-unhide = Show All
shell-mac-windowMenu = Window
shell-mac-minimize = Minimize
shell-mac-zoom = Zoom
shell-mac-front = Bring All to Front
