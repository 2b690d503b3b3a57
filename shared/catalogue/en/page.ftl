# The pages of Help. A message is a page's title, and its attributes are the page, in order: a heading or an item of a list if the name starts so, and otherwise a paragraph. An empty one is left out. Where a picture or a button comes between, the page goes on in a message with no title.

## The game

page-play = How to Play
    .aim = You play against the dealer. Whoever ends nearer to 21 wins, but go over 21 and you are bust: you lose, whatever the dealer does next.
    .lesson = Never played? Pull up a stool, and the dealer will take you through it in two minutes.
page-play-counting =
    .heading = Counting a hand
    .values = Number cards count as they say. Jacks, queens and kings count 10. An ace counts 11 until that would bust you, and then it counts 1. A hand whose ace still counts 11 is called soft.
page-play-round =
    .heading = A round
    .item-bet = Bet. Click the chips at the lower left, drag them to the felt, or press their keys, from 1 up. To take one back, click it, drag it off or choose Undo.
    .item-deal = Click DEAL, or press { KEY("deal") }. You get two cards. So does the dealer, who keeps one face down: the hole card.
    .item-play = HIT (the { KEY("hit") } key) takes another card. STAND (the { KEY("stand") } key) keeps what you have. Some hands can also DOUBLE or SPLIT.
    .item-surrender =
        { $hasSurrender ->
            [true] Surrender (the { KEY("surrender") } key) gives up your first two cards, and saves half of your bet.
           *[false] { "" }
        }
    .item-dealer =
        { $dealerHitsSoft17 ->
            [true] The dealer turns the hole card, draws to 16 and to a soft 17, and otherwise stands. The dealer has no choice in the matter.
           *[false] The dealer turns the hole card, draws to 16 and stands on every 17. The dealer has no choice in the matter.
        }
    .item-again = Press { KEY("deal") } to bet the same again, or put down chips for a new bet.
    .gestures = With gestures, a tap adds a chip and a swipe up deals. Then tap to hit, or swipe down to stand. The Gestures page has the rest.
    .heading-winning = What you win
    .item-win = A win pays { $winOdds }: bet { $bet } and you win { $win }, and keep your stake.
    .item-blackjack = An ace with a ten or a court card, as your first two cards, is a blackjack. It pays { $blackjackOdds }: { $blackjack } for that bet.
    .item-charlie =
        { $charlie ->
            [0] { "" }
           *[other] { $charlie } cards that do not bust make a Charlie, which wins whatever the dealer has.
        }
    .item-push = A tie is called a push, and your stake comes back.
page-play-stopping =
    .heading = Running out, and stopping
    .chips =
        { $hasFreeChips ->
            [true] When you hold less than { $below }, Get Chips (the { KEY("getChips") } key) gives you { $topUp } more, free.
           *[false] { "" }
        }
    .quit = Quit whenever you like. The game is saved after every card, and even a hand in progress waits for you.
page-doubling = Doubling
    .what = When your first two cards look like winners, DOUBLE (the { KEY("double") } key) puts down a second stake equal to your first. You get exactly one more card, and your turn ends.
    .heading-here = At { $table }
    .item-totals =
        { $least ->
            [9] You can double on a hard 9, 10 or 11, if you have the money.
            [10] You can double on a hard 10 or 11, if you have the money.
           *[other] You can double on any two cards, if you have the money.
        }
    .item-split =
        { $maxSplitHands ->
            [1] { "" }
           *[other]
                { $doubleAfterSplit ->
                    [true] You can double after a split.
                   *[false] You cannot double after a split.
                }
        }
    .item-peek =
        { $dealerPeeks ->
            [true] { "" }
           *[false]
                { $originalBetOnly ->
                    [true] The dealer does not look for blackjack first. If it is there, you lose only your opening bet.
                   *[false] The dealer does not look for blackjack first. If it is there, you lose both stakes.
                }
        }
    .heading-when = When to do it
    .when = The classic double is a total of 10 or 11 against a weaker card: four cards in every thirteen count 10. Press { KEY("advice") } during a hand, and the coach works out the exact answer.
page-splitting = Splitting
    .what = When your first two cards are a pair, SPLIT (the { KEY("split") } key) makes two hands of them, for a second stake equal to your first. Each gets a new card, and you play them from the left. Each wins or loses by itself.
page-splitting-never =
    .heading = At { $table }
    .text = This table has no splitting.
page-splitting-here =
    .heading = At { $table }
    .item-pair =
        { $splitUnlikeTens ->
            [true] Any two cards that count 10 are a pair, such as a king and a 10.
           *[false] A pair is two cards of one rank. A king and a 10 are not a pair.
        }
    .item-again =
        { $maxSplitHands ->
            [2] You can split once in a round.
           *[other] You can split again, up to { $maxSplitHands } hands.
        }
    .item-aces =
        { $hitSplitAces ->
            [true]
                { $resplitsAces ->
                    [true] You can draw to split aces, and split them again.
                   *[false] You can draw to split aces, but not split them again.
                }
           *[false]
                { $resplitsAces ->
                    [true] Split aces get one card each, and can be split again if it is an ace.
                   *[false] Split aces get one card each.
                }
        }
    .item-blackjack = An ace and a ten after a split make an ordinary 21, not a blackjack.
page-splitting-when =
    .heading = When to do it
    .text = Aces and eights are nearly always better apart, and fives and tens together. The Strategy Chart, in the Coach menu, has every pair.
page-insurance = Insurance
    .what = When the dealer shows an ace, insurance is a side bet that the hole card counts 10. It costs half of your bet and pays 2 to 1, so a dealer's blackjack leaves you even. Answer with { KEY("insure") } or { KEY("decline") }.
    .heading-here = At { $table }
    .here =
        { $insurance ->
            [true]
                { $dealerPeeks ->
                    [true] It is offered whenever you can cover it, and settled at once, when the dealer peeks at the hole card.
                   *[false] It is offered whenever you can cover it, and settled after your turn, when the hole card is turned.
                }
           *[false] This table offers no insurance.
        }
    .heading-when = When to take it
    .when = Hardly ever. It pays its way only when more than a third of the unseen cards count 10, and in a full shoe only four in thirteen do.
page-full-table = A Full Table
    .seats = The table has five seats. You can take up to three, and other players can fill the rest. Each table remembers its seats.
    .heading-hands = Several hands
    .hands = Your bet goes on each of your hands. You play them from the left, and each is split, doubled and paid by itself. A blackjack is still a blackjack, whatever the others hold. One insurance question covers them all.
    .bets = For different bets, press { KEY("nextSpot") } or click a circle to choose one hand, or drop a chip on its circle. After the last hand, { KEY("nextSpot") } chooses them all again. Deal repeats each hand's own bet.
    .heading-company = Company
    .company = The other players go first, and play by the strategy chart. They cannot help or hurt your odds, but you see more cards, and the coach counts them. Press { KEY("othersCards") } to have their cards read. Brief messages leave them out.

## Tables

page-table-rules = Table Rules
    .where =
        { $dealerHitsSoft17 ->
            [true] You are at { $table }, where the dealer draws to 16 and to a soft 17, and otherwise stands. The Table menu has the other tables. Each keeps its own money, shoe and hand.
           *[false] You are at { $table }, where the dealer draws to 16 and stands on every 17. The Table menu has the other tables. Each keeps its own money, shoe and hand.
        }
page-table-money =
    .heading = Money
    .item-start = A new game starts with { $start }.
    .item-daily =
        { $hasDaily ->
            [true] Each further day that you play here brings { $daily }.
           *[false] { "" }
        }
    .item-limits =
        { $hasLimits ->
            [true] A bet is at least { $least } and at most { $most }, on each hand.
           *[false] A bet is any whole amount that you can cover.
        }
    .item-bankroll = The bankroll is the money that is not on the table.
page-house-rules = House Rules
    .making = You can keep up to { $most } tables with rules of your own. Choose House Rules from the Table menu, give the table a name, and change what you like. The edge is worked out afresh with each change, so you can see what each rule is worth.
    .editing = To edit, rename or delete one of your tables, choose it in the Table pop-up menu of that window. The two built-in tables stay as they are, but a new table can start from either. It can also start from a ready-made game, each listed with the house's edge: the Strip, downtown, Atlantic City, European, or a single deck that pays 6 to 5.
    .no-peek = Two rules are for a dealer who does not peek. Early surrender lets you give up half your bet even to a blackjack. With Lose original bet only, a blackjack gives back what you added by doubling and splitting.
    .limits = A table can have a minimum and a maximum bet. If you fall below the minimum, Get Chips is there for you.
    .shoe = New rules come in with a fresh shoe. A round in progress is played out by the rules that it was dealt under.
page-practice = Practice Games
    .what = To try a hand that puzzled you, choose Practice a Hand from the Table menu and name the cards. They go on top of a fresh shoe, and the window is marked Practice.
    .apart = Nothing in a practice game touches your money, your statistics, your history or your trophies, and no answer in a drill or in training is kept. New Game deals the same cards again, and Leave Practice takes you back.

## Keys, speech and the screen

page-glossary = Glossary
    .text = Every trade has its patter, and this one has more than most. An underlined word on any page leads here.
page-keys = Keys
    .text = These keys act while the table or the Strategy Chart is in front, though the chart keeps the arrows. Type as fast as you like: each key takes its turn, and cuts short any motion or speech.
page-keys-notes =
    .windows = Tab moves between controls, and Esc closes a window. { $modifier } and Shift with an arrow key moves it.
    .layouts = The keys are the same in every language. On a keyboard without Latin letters, press the key that is in the same place on an American one.
page-gestures = Gestures
    .text = While Gesture Play is on, you can play by tapping and swiping anywhere on the felt. Play by Ear turns it on everywhere. It starts on at the Blindfold table, and the Speech menu turns it on or off at any table. A pen counts as one finger. So does the mouse, while Mouse Gestures is ticked there.
page-gestures-notes =
    .systems = Few computers report a shake, and some keep three and four fingers for themselves. So does a screen reader that explores by touch. The menus have every command, and two fingers reach them.
    .windows =
        { $platform ->
            [windows] Windows 11 keeps three and four fingers unless you turn off "Three- and four-finger touch gestures" in its Settings, under Bluetooth & devices and then Touch. With that off, the game has more gestures, and Practice Keys and Gestures names each one as you make it.
           *[other] { "" }
        }
page-speech = Speech and Sound
    .speakers = Everything that happens is told in one short message, by your screen reader or by the game's own voice. Press { KEY("ownVoice") } to change between them. The own voice reads menus, windows and this help too, so it needs no screen reader.
    .heading-asking = Asking
    .item-now = To hear what you can do now, press { KEY("whatNow") }.
    .item-table = { KEY("status") } reads the table. For less, { KEY("myTotal") } tells your total, { KEY("dealersCard") } the up card, { KEY("myBet") } your bet, { KEY("lastResult") } the outcome of the last round, and { KEY("bankroll") } your money.
    .item-step = To hear one hand again, press { KEY("nextHand") } or tap with 4 fingers. Each press goes on round the table, and { KEY("previousHand") } goes back. { KEY("nextCard") }, or holding 4 fingers, steps through that hand's cards, and { KEY("previousCard") } goes back.
    .item-again = { KEY("lastMessage") } says the last message again. { KEY("olderMessage") } and { KEY("newerMessage") } go through the others.
    .item-hush = Any key cuts speech short. Ctrl and Esc do nothing else.
    .item-braille = For braille, F2 goes to the newest of the Messages, which hold the latest as text, and F2 again comes back.
    .heading-faster = Playing faster
    .cutting = You need not hear a message out. The sound of the result comes first. If you cut off a shuffle, the next message starts with it. If a hand closes by itself and you play before the next has been named, that play is held back and the hand is said. By touch, swipe left after a round to bet the same and deal.
    .length = { KEY("nextLength") } changes the length of the messages. Full names the suits and what you can do next. Brief gives little more than totals, and leaves the rest to the sounds.
    .rate = To make the game's own voice faster, press { KEY("faster") }, and slower, { KEY("slower") }. For louder it is { KEY("louder") }, and for softer { KEY("softer") }. Settings has its pitch, and other voices.
    .heading-sounds = What the sounds mean
    .item-chips = Each chip has a clink of its own, lower for a dearer chip.
    .item-cards = Each card slides and lands. Every seat and split hand is heard from its own side, in stereo.
    .item-results = A win rises, a loss falls, and a push stays level. A blackjack gets a fanfare, and a bust a slide downwards.
    .item-shuffle = A riffle is the shuffle. A low buzz means no, and the message says why, and then gives the news again.
page-screen = The Screen
    .menu = The View menu has these.
    .item-zoom = Zoom In and Zoom Out change the size a step at a time, and so does resizing the window. Full Screen fills the display, and is remembered.
    .item-large = Large Print doubles the words and figures, in high contrast.
    .item-mono = Black and White shows the game as a Macintosh without colour would.
    .item-curtain = Screen Curtain (the { KEY("curtain") } key) darkens the window while play goes on. Under it, the whole window takes gestures. It is lifted at each launch.
    .more = Show Balloons, in the Help menu, explains whatever you point at, and why it is dimmed. Settings has the dealer's pace, from slow to instant. Any key or click hurries the dealer along.
    .language = Settings also has the language: English, Spanish, German or Japanese. The translations were made by language models, and no native speaker has read them.
page-shareware = Shareware
    .trial = Congratulations on getting this far without a manual! You are welcome to try Vegas Blackjack for thirty days. After that, you are welcome to go on trying it.
    .copies = Please pass it around. Put it on a floppy for a friend, bring it to your user group, or upload it to your favourite bulletin board when nobody needs the phone.
    .heading = What it costs
    .cost = Nothing. There is no fee, no code to wait for, and nowhere to post a cheque. No feature is locked, and no reminder will ever count down at you.
    .register =
        { $isRegistered ->
            [true] This copy is registered to { $name }. Thank you for supporting shareware!
           *[false] You can register all the same, just for the feeling. It is free, and puts your name in the About box.
        }
page-shareware-thanks =
    .heading = With thanks
    .text = This game follows two others: Vegas Blackjack 2.0, which Glenn Seemann wrote for the Macintosh in 1994, and Blindfold BlackJack, an audio game for the iPhone. It is independent of both, and has none of their code, pictures or words.
page-by-ear = Play by Ear
    .what = With a touch screen you need neither the picture nor a keyboard. Hold two fingers anywhere for a second. The game's own voice comes on, and the whole window takes gestures: a tap is a gesture even over a chip or a button. Do the same again to turn it off.
    .item-lost = If you are lost, swipe right and back with two fingers, without lifting them, and the game says what you can do.
    .item-menus = Swipe up with two fingers for the menus. They have every command.
    .item-move = In a menu or a window, swipe right for the next thing and left for the one before. Double tap to press it.
    .item-change = Swipe up or down to change a slider, a pop-up menu or a number, and to go through a list or a text.
    .item-back = Swipe down with two fingers to go back, or to close the window.
    .item-again = Swipe left and back, without lifting your finger, for the last message. Right and back tells your bankroll.
    .item-curtain = Swipe up and back with two fingers to darken the screen, or to bring it back.
    .typing = Nothing needs typing. A name comes filled in, and a file that you save goes straight to your documents.

## Challenges


## The coach

page-coach = The Coach
    .what = During a hand, press { KEY("advice") } or swipe right, and the coach tells you the best play and why. It looks nothing up. It works the odds out from the rules of this table and the cards that you have seen, and it never sees the hole card.
    .heading = The palette
    .palette = The Coach Palette shows what each play wins or loses on average at your stake, with a bar to the right for winnings and to the left for losses. Your keys still go to the table. F6 moves to the figures, to have them read, and with speech at full length { KEY("advice") } tells them too.
page-coach-method =
    .heading = Your method
    .text = The coach, its warnings, the drills and Statistics all judge you by the method that you choose.
page-coach-differs =
    .text = The coach says so when its play is not that of the chart, and when the cards that are really left would call for another.
page-coach-warnings =
    .heading = Warnings
    .text = Settings can have the coach tell you what a mistake costs, before or after you make it. A warning that comes before holds the play back: make the same play again to go ahead.
    .long-run = The best play often loses. It only does better than the others in the long run.
page-chart = Strategy Chart
    .what = The chart has the best play with a fresh shoe for every hand, worked out for the rules of { $table }. Find your hand at the left and the dealer's card at the top. The hand that you hold has a frame round it.
page-chart-use =
    .typing = Type a total, such as 16, to have its row told in one sentence. A double tap tells the row that you are in.
    .cells = Click a cell, or move to it with the arrow keys, for what each play wins as a share of the bet. Page Up and Page Down go between hard totals, soft totals and pairs. The zoom box shows all three side by side, and F6 goes back to the table with the chart still open.
    .mistakes = Shade my mistakes darkens the cells where you have gone wrong at this table, and moves to the one that has cost you most.
    .rows = A row is an average of the hands that make it. The coach goes by the very cards you hold, so in a close case it can differ from the chart. Both then say so. The coach has the better play, though by the chart neither is a mistake.
    .charlie = Where a Charlie wins, the number of cards matters too. The first three tables are then for two cards, and a table follows for each longer hand. In those, A+7 is soft 18, and a row that begins with "to" also holds every lower total.

## Counting

page-counting = Counting Cards
    .what = What is counting? It is no feat of memory. The chart is right for a full shoe, but cards that have been dealt do not come back until the shuffle. When many small ones have gone, the shoe is rich in tens and aces: you get more blackjacks, your doubles win more, and the dealer busts more. A counter keeps one number that says when that is so, and bets more then.
    .heading-running = The running count
    .running = The usual system is Hi-Lo. Start from 0 at the shuffle, and for each card that you see, in any hand:
    .item-low = 2, 3, 4, 5 or 6: add 1.
    .item-middle = 7, 8 or 9: add nothing.
    .item-high = 10, a court card or an ace: take 1 away.
    .example = So a round that shows a 5, a King, a 3, an 8 and a 6 adds 2.
    .heading-true = The true count
    .true = Plus 6 means more with one deck left than with five. So divide the running count by the decks still unseen, and round down: plus 7 with 2 decks left is a true count of plus 3, and minus 7 is minus 4. Each point of it is worth about half a per cent to you. Most tables start about that far behind, so the edge is yours from about plus 2.
    .asking = Press { KEY("count") }, or swipe right with 2 fingers, to hear both counts. You also get the exact edge of the next round: what it wins on average with the best play and no insurance, as a share of the bet. In the middle of a round, that goes by the cards seen so far.
    .heading-on = The way on
    .item-chart = Know the chart first. A few wrong plays an hour cost more than counting earns.
    .item-count = Learn to keep the count, in Counter's Training.
    .item-bet = Choose what to bet at each count. That is most of the gain, and Your Bet Ramp shows how.
    .item-indices = Last, learn the top indices.
    .warning = Be warned: a good counter has an edge of about 1%, and can still be behind after hundreds of hours, or go broke. Counting does not tell you the next card.
page-systems = Systems
    .yours =
        { $isBalanced ->
            [true] A system gives each card a tag: what it adds to the count. Yours is { $system }, which starts from { $start } at { $table } and goes by the true count.
           *[false] A system gives each card a tag: what it adds to the count. Yours is { $system }, which starts from { $start } at { $table } and goes by the running count.
        }
page-systems-compared =
    .balance = In most, a whole deck adds up to nothing. KO is unbalanced: it starts below 0 and climbs through the shoe, so that you can go by the running count and never divide. Tags of your own work in the same way if they do not add up to nothing.
    .heading = Which is best?
    .best = Method and System works out the effect of removal of each card at the open table: how much your edge moves when one is gone. The betting correlation says how closely the tags follow those effects, and the insurance correlation how well they spot a shoe full of tens. 1 is perfect. The differences are small, and one slip in a hard system can undo them, so begin with Hi-Lo or KO.
page-indices = Indices
    .what = When the count is far from where it began, some plays on the chart are no longer the best. An index is the count at which a play changes. If 12 against a 3 has the index 2, you stand at plus 2 or more, and hit below that. Count every card that you can see, your own and the up card among them.
    .chart = Tick Indices in the Strategy Chart to have them worked out for { $system } at { $table }. A cell with an index shows its number between the colours of its two plays, and names them when you move to it. The 18 that win most with your ramp are boxed. If you have chosen your indices in the Lab, the chart has only those. Learn the index for insurance first and then those, for the rest come up too seldom to earn much. Save as Page, under the last row, makes a copy to print.
page-indices-method =
    .text = Choose A Count as your method, and the coach, the drills and Statistics all go by these indices. A right index play is then never a mistake, even when the very cards left happen to be against it, and a missed one always is. At a table with a Charlie, each number of cards has its own indices, and the boxed ones are for two cards.

## The record

page-statistics = Statistics
    .what = Was it the cards, or was it you? Statistics splits what you have won or lost at a table into three parts, which add up to the cent.
page-statistics-parts =
    .luck = However you bet or play, luck comes to nothing in the long run. What you gain by counting is part of the edge, and a counter is shown its parts: what the same bets are worth whatever the count, what you gained by betting with the count, and what your method gained by leaving the chart. Whether the shoes ran rich or poor is luck, and a bet off your ramp is a mistake. After 20 rounds you are told how unusual your luck has been.
    .verdicts = A round is judged by the method that you had when it ended, and keeps its verdict. A double or a split that you could not afford is no mistake, and its loss is part of the edge.
    .always = Every decision is judged, whether or not the coach is on. Free chips are never counted as winnings.
    .heading = The plot
    .plot = The solid line is your bankroll, round by round. The broken line is its expected path: where the edge and your mistakes alone would have taken it. The gap between them is luck. A New Game, or a recovered save, puts both lines back together.
    .chart = The Strategy Chart can be shaded to show where your mistakes were made.
page-history = History
    .what = Every round that you finish is kept, except in practice games. History lists them, latest first. Its four pop-up menus narrow the list by table, date, result and mistakes.
    .item-move = Up and Down Arrow move from round to round. Page Down and Page Up move fifty at a time, and Home and End go to the ends.
    .item-replay = Enter, or a double-click, replays a round, with the coach's verdict on each decision.
    .item-steps = In a replay, Right Arrow goes on, Left Arrow goes back, and Esc returns to the list.
page-history-export =
    .heading = Export
    .text = Export History saves a CSV file for a spreadsheet, with a row for each round: when and where, the stakes, the cards, your decisions, the result and its three parts. A card is a rank and a suit, so Th is the 10 of hearts. If a table's name could be taken for a formula, a number or a date, an apostrophe is put before it.
page-history-semicolons =
    .text = If your spreadsheet puts it all in one column, it expects semicolons.
page-history-file =
    .heading = Where it is kept
    .file = The record is the file history.sqlite beside your saved game. If it is ever damaged, every round that can be read is brought back, and you are told. A history from an earlier version is brought in by itself, while you play.
    .clearing = Clear Record, in the File menu, erases the history, statistics and drills of every table. You keep your money. Until you quit, Undo Clear Record brings it all back, and keeps the rounds that you have played since.

## Training

page-drills = Drills
    .what = Drills asks for one decision after another, with no money at stake. Most are your own mistakes at { $table }, the costliest first. The others are hands that many players get wrong.
    .method = Answers are judged by your method. A counter is told the count, and in perfect play you are told the cards that were left.
    .answering = Answer with the table's keys or the buttons. { KEY("status") } gives the question again, with your score.
    .schedule = A hand that you get wrong comes back three questions later. Get it right, and it waits for six questions, and then for fifteen. After three right answers in a row it is learnt, until you slip at the table again.
page-drills-counting =
    .heading = Counting Drill
    .what = This deals cards one at a time and names each. Start from 0, and count by your system. At the end, type the count.
    .pace = Choose how many cards, and how long each stays. Enter starts and pauses. At your own pace, it deals the next card. Tick In pairs to take them two at a time. Whole Deck is a race against the clock: a good counter needs about 30 seconds.
page-training = Counter's Training
    .skills = Counting is four small skills, and each has a drill. Take them in this order.
page-training-at-the-table =
    .heading = At the table
    .checks = Have the dealer ask for the count, and now and then your Deal brings a question instead. Answer it, or press Esc to pass, and deal again.
    .bets = Judge my bets holds each bet against the ramp that you made in the Lab. The coach tells you of a wrong one as the cards are dealt or, if your warnings come before, holds the deal back once. The count goes by your own way of judging the decks, and either side of a close call is right.
    .leaving = At a table of your own, Leave This Shoe walks away to a fresh one. No table lets you sit out, so where your plan would, bet the least.
    .casino = Tick As in a casino, and you must add up the hands yourself, and judge the decks from the discard tray. Read the Table says how full it is.
    .progress = The window shows how many you got right on your latest day beside all the days before. Clear Record erases that too.

## The Lab

page-lab = The Lab
    .what = What would a counter win at this table, and how often would one go broke? It takes several lifetimes of play to find out. The Lab has them over with before your coffee is cold.
    .how = Choose a table, a system and your bets on the Set-Up page, or leave them as they are, and press Run. To play while it works, click the table or choose Next Window from the View menu. Stop ends the run and keeps the figures so far, and so does closing the window. A run stops by itself once its answer is sure, which takes a few seconds. Change a bet, the bankroll or the pace afterwards, and every page follows at once, with no new run. Your set-up and your latest runs are kept.
page-lab-results =
    .heading = Results
page-lab-pages =
    .heading = The other pages
    .item-count = By Count has your edge at each count, and how often that count comes. The good ones are rare, which is why the bets must be large when they come.
    .item-bankroll = Bankroll has a fan of what might become of your money. The heavy line is the middle player. Half of all players lie in the dark band, and nine in ten within the fan. Whoever touches the bottom stays there.
    .item-ramp = Best Ramp works out the bets that win most for a bankroll, a spread and a risk.
    .item-compare = Compare sets two runs side by side, and says whether the difference is more than chance.
    .item-plan = Plan has the rest of how you play: how deep the shoe is dealt, how you judge the decks left, and when you leave, sit out or take more hands.
    .item-indices = Indices ranks the changes of play by what each wins with your bets. Learn the best few, and change any to the count that you know it by.
    .item-trip = Trip says how much cash to carry for so many hours, and your chances of losing it and of reaching a goal. Save as Page puts that on one sheet with your ramp and your indices.
    .item-rate = Your Rate sets your record beside the plan: what you win as you really play it, and which habit costs most.
    .tables = Under each large plot is a table of its figures, which can be read a row at a time.
    .heading-limits = What it leaves out
    .limits = The Lab's player never miscounts, finds a fresh shoe the moment they leave one, and can always afford to double and split. You will do a little worse.
page-ramp = Your Bet Ramp
    .what = Knowing the true count wins nothing by itself. The money comes from betting little while the house has the edge, and a lot while you do. A ramp is your list of what to bet at each count, settled beforehand so that your nerves get no say.
    .heading = Make one
    .item-first = First, open the Lab, and choose your table and system. Set Play to By the chart, unless you know your indices. Press Run.
    .item-second = Second, look at By Count, and find the count at which the edge becomes yours. Below it, every bet is a fee for your seat.
    .item-third = Third, go to Best Ramp. Give a bankroll: money that you could lose, every dollar, and shrug. Choose a spread, which is how many times your smallest bet goes into your largest. Try 1 to 12 for a shoe, and 1 to 6 for one or two decks. Then choose a risk of ruin. At 5%, one such player in twenty loses it all.
    .item-fourth = Fourth, press Try This Ramp, which checks it on fresh shoes. Look at the Bankroll page, and ask whether you could stand to be the unlucky player.
    .item-fifth = Fifth, go back to Set-Up, and cut the ramp down to steps that you can remember. Results shows at once what that costs. It is seldom much.
    .item-last = Last, press Use at Table. The whole plan is now yours, and is saved with your game. Tick Judge my bets in Counter's Training, and the coach will hold you to it.
page-ramp-risks =
    .unbeatable = If the Lab says that no ramp wins, believe it. Some tables cannot be beaten, and the best bet there is none.
    .heading = The risks, plainly
    .item-losing = You will lose for long stretches. A good counter loses nearly half of all evenings, and can be behind after hundreds of hours without having made one mistake.
    .item-ruin = You can go broke while doing everything right. The risk of ruin is a real chance, and it climbs fast: double every bet, and a risk of 5% becomes one of 22%.
    .item-slips = The edge is about one part in a hundred of what you bet. A few slips in the count, or a few bets made on a hunch, give it all back.
    .item-casinos = A casino need not let you play. One that takes you for a counter may shuffle early, limit your bets or show you the door. In many places it is a crime to use a device at the table.
    .item-money = This game has no real money in it, and nothing here is advice to bet any. If gambling has stopped being fun, no ramp will mend that. Stop, and talk to someone.

## The challenges

page-tour = The Tour
    .what = The Tour takes you through { $casinos } casinos, each with its own rules and something to teach. A visit gives you a stake of the house's money, a goal, and a few rounds. Have the goal when the rounds are up, and the next casino opens. If you fail, you can visit again at once. The cards are never rigged.
    .heading-bets = How to bet
    .bets = The same bet every round seldom does it, and nor does the biggest. You must bet every round, so aim for a cushion above the goal: about one smallest bet for every two rounds to come. While you are short of that, bet what you lack, or half of it if there is time for two wins. Once you have it, bet the minimum. The felt shows your chance, if you bet well from here on.
    .last = In the last round only the goal matters. If one win is not enough, double, even on a poor hand. If you can spare half a bet, surrender may be safest. Such a play is never marked wrong.
    .coach = Between rounds, press { KEY("advice") } or swipe right, and the coach gives the best bet. A bet or a play that has had help from the coach, its palette, a warning or the chart earns nothing towards stars or the score.
page-tour-rewards =
    .heading-places = The places
    .places = Each casino has its own dealer, regulars, tune and sound. Settings can turn the music and the room down, and stop the talk. Two stars earn you a casino's card back, and every third trophy a desktop pattern. Choose them in Trophies.
    .heading-stars = Stars
    .stars = One star is for the goal. The other two are yours whatever your luck: one for nine plays right in ten, and one for nine good bets in ten. Each needs { $decisions } or more. A bet is good if it gives up no more than two points of your chance. Each casino keeps every star that you earn there.
    .heading-scores = Scores and trophies
    .scores = A visit that makes its goal scores 100, with its percentage of right plays and its percentage of good bets added. All that is multiplied by the casino's place in the Tour.
    .trophies = Trophies can be won at any table, but never in a practice game, nor by misplaying a hand. At Vegas 1994 and Blindfold they go on the shelf without a word.
page-tournament = Tournaments
    .what = Five seats start with { $start } each, and the most chips after { $rounds } rounds win. You play the dealer as ever, but it is the others that you must beat. The first bet moves round the table, and you see the bets that are made before yours.
    .standings = The standings are always on the felt. Press { KEY("count") }, or swipe right with two fingers, to hear them.
    .heading = How to win
    .item-together = Everyone faces the same dealer, so you tend to win and lose together. If you lead, match the bets of those behind you.
    .item-apart = If you are behind, do the opposite: bet enough to pass the leader if you both win, or so little that you are ahead if you both lose.
    .item-coach = Press { KEY("advice") } or swipe right, and the coach gives a bet and your chance of winning. In the last { $last } rounds it tries out every bet and play, and may tell you to double a hand that you never would.
page-tournament-rivals =
    .heading = The rivals
    .text = They play by the chart, and never see a hidden card. Each has a way of betting. Any who falls { $far } behind bets to take the lead at once.
page-tournament-friends =
    .heading = Friends
    .text = Up to four friends can take seats at this computer. Whose turn it is is shown and said, so one may play by ear and another by eye. Only the first player's rounds go on record. A friend far away can use your code, and gets the same cards and rivals.
page-daily = The Daily Deal
    .what = Each day brings { $hands } hard hands, the same for everyone. You make one choice in each. Then the hand plays itself out, and you are told the reason for the best play. Press { KEY("deal") } or swipe up for the next.
    .table = The day has its own table, so read it first, or press { KEY("count") } to hear it. Monday is gentle. By Sunday the rules are odd, cards are gone from a single deck, and the usual chart is wrong about half the time. Whatever is not stated is as usual: the dealer peeks and stands on soft 17, and you may double after a split.
    .score = The score is for your choices, and never for the cards. The best play gets { $points } points, and always wins at least { $margin } more than any other, on a bet of { $bet }. A near miss gets up to 4, and a dear mistake none. Your first try has no hints, chart or palette.
page-deal-streak =
    .heading = The Calendar
    .text = Your first try of the day goes in the Calendar, and your streak is the number of days running that you have finished. A try that you leave waits for you, even past midnight, and so does your streak. You can play any earlier day too, and it is marked as late. Copy Result gives no card away.
page-deal =
    .heading = Deal by Code
    .what = Any word is a code for { $rounds } rounds at { $bet } a round. The coach plays the same cards, and sees no more than you do. When it plays otherwise, you are told. Send a friend the code, and then your result.
    .shoes = Every round has a shoe of its own, and the dealer draws from the bottom of it. So nothing that you do changes the dealer's cards, or any later round.
    .skill = At the end, the difference between you is split in two. Skill is what your choices cost on average. The rest is luck. Play perfectly and you tie.
