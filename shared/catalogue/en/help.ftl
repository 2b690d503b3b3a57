## The Help window

help-search = Search
    .help = Type words here to list only the topics that have them.
help-topics = Topics
    .help = Choose a topic here. Enter or Tab moves to its text.
help-found =
    { $count ->
        [0] No topics.
        [one] { $count } topic.
       *[other] { $count } topics.
    }
help-no-topic = No topic
    .text = No topic has "{ $words }" in it. Try fewer words.
help-back = Back to { $topic }
    .help = Goes back to the word that you looked up.
help-see = See { $topic }
    .help = Turns to that topic.
help-picture = Picture: { $description }
help-try-it = Try It: { $example }
    .help = Deals this hand in a practice game. Your own game is left alone.
help-example-is-practice = This is a practice game: Leave Practice, in the Table menu, ends it.

## Hands to try

help-example-soft = A Soft Hand
    .advice = A soft 17 cannot bust. Hit it, and watch what the ace does.
help-example-blackjack = A Blackjack
    .advice = An ace and a king make a blackjack, with nothing left to decide.
help-example-double = Doubling 11
    .advice = A total of 11 against a 6 is the best double there is.
help-example-split = A Pair of Eights
    .advice = Split these eights, and play each hand in its turn.
help-example-insurance = Insurance
    .advice = See what insurance costs when the dealer has no blackjack.

## Pictures

help-plan = the table. At the top are the dealer's up card and hole card, with the shoe to their right. The bet line is in the middle, and your hand is below it. The chip tray is at the lower left, and the buttons are at the lower right.
    .up-card = Up card
    .hole-card = Hole card
    .shoe = Shoe
    .bet-line = Bet line
    .hand = Your hand
    .tray = Chip tray
    .hit = HIT
    .stand = STAND
    .buttons = Buttons
help-soft-hand = an ace and a 6 make a soft 17. Add a 9, and the ace drops to 1, which makes a hard 16.
    .soft = Soft 17: ace is 11
    .hard = Hard 16: ace is 1
help-split = a pair of eights, a poor 16, becomes two hands. One draws a 3 for 11, and the other a king for 18.
    .pair = A poor 16
    .first = Hand 1: 11
    .second = Hand 2: 18

## The tables of keys, gestures and rules

help-command = Command
help-key = Key
help-gesture = Gesture
help-move = Move
help-rule = Rule
help-at-this-table = At this table
help-any-time = At any time
help-every-window = In every window
help-anywhere = Anywhere, even in a menu or a window
help-in-windows = In a menu or a window
help-or = { $first } or { $second }
help-use-the-menus = use the menus

## Practice Keys and Gestures

help-pad = Practice pad
    .note = Press any key, or tap and swipe anywhere. The game names it, and plays nothing. To leave, press Esc or { $gesture }.
    .in-window = In a window: { $move }.
    .again = Do it again to leave.
    .unused = Not used in the game.
help-pad-done = Done
    .help = Goes back to the game.

## The letters of the chart

help-letters = Letters
    .play = Play
    .double = Dh, Ds
    .double-means = Double. If you cannot, hit or stand.
    .surrender = Rh, Rs, Rp
    .surrender-means = Surrender. If you cannot, hit, stand or split.

## Searching

help-odds-word = to
help-odds = { $won } to { $staked }
# In small letters: what players type, and the words that Help has for it. With none, what they typed is passed over.
help-spellings = black jack = blackjack, bj = blackjack, twenty-one = 21, twenty one = 21, pontoon = blackjack, natural = blackjack, double down = double, doubledown = double, das = double after split, h17 = soft 17, s17 = soft 17, hilo = hi-lo, hi lo = hi-lo, high low = hi-lo, charley = charlie, color = colour, colors = colours, tie = push, stick = stand, stay = stand, twist = hit, upcard = up card, indexes = indices, wager = bet, hotkeys = keys, keyboard = key

## Learn the Sounds

help-sounds = Sounds
    .help = Each plays when you come to it.
    .note = Go down the list to hear each sound. Good news rises, and bad news falls.
    .silent = The sounds are turned right down. Settings has their volume.
help-play-sound = Play
    .help = Plays this sound again.
help-sound-chip = A { BEFORE_NOUN($amount) } chip is bet
help-sound-chipsBack = Chips are taken back
help-sound-win = You win
help-sound-blackjack = You win with a blackjack
help-sound-charlie = You win with a Charlie
help-sound-bigWin = A big win is paid
help-sound-push = A push
help-sound-lose = You lose
help-sound-bust = You bust
help-sound-broke = You are out of chips
help-sound-turn = The turn goes to another hand
help-sound-shuffle = The dealer shuffles
help-sound-question = A question, such as insurance
help-sound-refusal = That cannot be done now
help-sound-gift = Free chips, or a trophy
help-sound-card = A card is dealt
help-sound-flip = The hole card is turned
help-sound-peek = The dealer peeks for blackjack
help-sound-sweep = The cards are cleared
