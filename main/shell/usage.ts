export const USAGE = `Usage: vegas-blackjack [options]

  --table=NAME         open a table: vegas, blindfold, or the name of one of your own
  --bankroll=AMOUNT    start a practice game with this much money
  --cards=LIST         start a practice game with these cards on top, such as 8,6,8s,T
  --spots=N            play 1 to 3 hands at once
  --others=N           seat 0 to 4 other players, to five seats in all
  --daily=DATE         play the ten hands of today or an earlier day, such as 2026-12-29
  --deal=CODE          play twenty rounds against the coach, with the cards of any code
  --tournament=CODE    play a tournament whose cards and rivals follow from any code
  --language=CODE      use en, es, de or ja until the game quits
  --user-data-dir=DIR  keep the saved game in another folder
  --version            print the version
  --help               print this

A practice game is never saved. In the game, F1 opens Help and V turns on its voice.`;
