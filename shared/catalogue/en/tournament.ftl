# Tournaments. Where one person plays alone, their $name is tournament-you.

tournament-name = Tournament { $code }
tournament-you = You
tournament-terms = Five seats start with { $start } each, and the most chips after { $rounds } rounds win.
tournament-how-standings = For the standings, press { KEY("count") } or swipe right with 2 fingers.

## Setting one up

tournament-play = Play
    .help = Takes your seat.
tournament-which = Game
    .help = An unfinished tournament waits for you.
    .new = A new one
    .earlier =
        { $people ->
            [one] { $code }, at round { $round }
           *[other] { $code }, for { $people }, at round { $round }
        }
tournament-casino = Casino
    .help = Any that is open on the Tour. Its rules apply.
tournament-people = Players
    .help = Friends take turns at this computer, and regulars take the other seats.
    .option =
        { $friends ->
            [0] Just me
            [one] Me and a friend
           *[other] Me and { $friends } friends
        }
tournament-player = Player { $number }
tournament-persons-name =
    { $friend ->
        [0] Your name
       *[other] Friend { $friend }
    }
    .help = It is shown and said when it is this person's turn. Only your own rounds go on record.
tournament-code-note = Leave the code empty, unless a friend has given you one.
tournament-code = Code
    .help = The same code gives the same cards and rivals. Leave it empty for a new game.

## At the table

tournament-board = Standings
    .help = Each player's chips, and their bet once it is made. The dot marks who bets first.
    .bet = Bet
    .out = Out
tournament-friend-help = A friend at this computer.
tournament-standing =
    { $state ->
        [out] { $name }: out.
        [hasBet] { $name }: { $chips }, betting { $bet }.
       *[waits] { $name }: { $chips }.
    }
tournament-bets =
    { $withChips ->
        [true] { $name } bets { $bet } of { $chips }.
       *[false] { $name } bets { $bet }.
    }
tournament-place =
    { $side ->
        [ahead] You lead { $name } by { $gap }.
        [level] You share the lead with { $name }.
       *[behind]
            { $place ->
                [2] You are second, { $gap } behind { $name }.
                [3] You are third, { $gap } behind { $name }.
                [4] You are fourth, { $gap } behind { $name }.
               *[5] You are last, { $gap } behind { $name }.
            }
    }
tournament-out = { $name } is out.
tournament-next-round =
    { $left ->
        [1] Final round.
       *[other] Round { $round }.
    }
tournament-you-first = You bet first.
tournament-turn = { $name }, your turn.
tournament-persons-play =
    { $action ->
        [hit] { $name } drew { $held }.
        [double] { $name } doubled, and drew { $held }.
        [stand] { $name } stood on { $held }.
        [split] { $name } split.
        [surrender] { $name } surrendered.
        [insure] { $name } took insurance.
       *[decline] { $name } took no insurance.
    }
tournament-persons-result =
    { $result ->
        [won] { $name } won { $amount }.
        [lost] { $name } lost { $amount }.
       *[pushed] { $name } broke even.
    }

## How the rivals bet

tournament-way =
    { $way ->
       *[steady] { $name } bets { $usual } every round.
        [chase] { $name } bets { $usual }, and doubles it after each loss.
        [press] { $name } bets { $usual }, and doubles it after each win.
        [creep] { $name } bets { $usual }, and as much again after each loss, coming down after a win.
    }
    .dash =
        { $rounds ->
            [one] In the last round, if behind, { $name } bets to take the lead.
           *[other] In the last { $rounds } rounds, if behind, { $name } bets to take the lead.
        }
tournament-way-expert = { $name } is the expert. She bets just enough to lead if everyone wins, but no more than a third of her chips until the last rounds.

## The ending

tournament-end = End of the tournament
tournament-you-win = You win the tournament!
tournament-winner = { $name } wins the tournament.
tournament-tie = { $names } share the win.
tournament-cut-short =
    { $isShared ->
        [true] You are all out of chips.
       *[false] You are out of chips.
    }
tournament-tally = You have won { $won } of { $played }.
tournament-final-place = { $place }. { $name }, { $chips }
tournament-turned = The game turned in round { $round }.
tournament-did =
    { $result ->
        [won] { $name } bet { $bet } and won { $amount }.
        [lost] { $name } bet { $bet } and lost { $amount }.
       *[pushed] { $name } bet { $bet } and broke even.
    }
tournament-chance-moved =
    { $isShared ->
        [true] The chance that { $name } would win went from { $from } to { $to }.
       *[false] Your chance went from { $from } to { $to }.
    }
tournament-bars-help = The chance of winning after each round. The black bar is where the game turned.

## People who share the table

tournament-leader =
    { $count ->
        [one] { $names } leads with { $chips }.
       *[other] { $names } share the lead with { $chips }.
    }
tournament-insurance = { $name }: insurance for { $cost }?
tournament-too-soon = That came too soon, and was not played.
# No person can have one of these as a name.
tournament-taken-names = You, Dealer
