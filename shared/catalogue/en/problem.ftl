## What was typed

problem-noAmount = Type an amount, such as 25.
problem-betOfNothing = A bet must be at least 1.
problem-negativeAmount = "{ $typed }" is negative.
problem-notAnAmount = "{ $typed }" is not an amount. Use digits, such as 25 or 1000.
problem-doubtfulMark =
    { $mark ->
        [comma] "{ $typed }" is ambiguous: its comma could mark thousands or a fraction. Use plain digits, such as 25 or 1000.
       *[point] "{ $typed }" is ambiguous: its point could mark thousands or a fraction. Use plain digits, such as 25 or 1000.
    }
problem-amountTooLarge = "{ $typed }" is too much. The limit is 999,999,999.
problem-fractionalBet = "{ $typed }" has a fraction. Bet a whole amount.
problem-badBankroll = Bankroll: { $why }
problem-notACard = "{ $typed }" is not a card. Use A, 2 to 10, T, J, Q or K, and a suit letter if you like: 8s.
problem-tooManyOfCard = Too many of "{ $typed }": this shoe holds only { $inShoe }.
problem-no-count =
    { $step ->
       *[1] Type a whole number, such as 2 or -3.
        [0.5] Type a whole number or a half, such as 2 or 1.5.
        [0.25] Type a number to the nearest quarter, such as 0.75.
    }
problem-count-too-large = "{ $typed }" is too large. Counts run from -{ $most } to { $most }.
problem-not-a-count = "{ $typed }" will not do. { problem-no-count }

## Launch options

problem-options-unused = The launch options were not used.
problem-optionEmpty = --{ $option } needs a value.
problem-optionTooLong = --{ $option } is over the limit of { $most } characters.
problem-badSeats = --{ $option } must be a whole number from { $least } to { $most }, and not "{ $typed }".
problem-tooManySeats = --spots={ $spots } and --others={ $others } need { $needed } seats, and the table has { $seats }.
problem-notWithDeal = --deal cannot go with --{ $option }, because a deal is the same for everyone.
problem-unknownTable = There is no table called "{ $typed }". The tables are: { $known }.
problem-unknownLanguage = There is no language with the code "{ $typed }". The codes are: { $known }.

## Tables and challenges

problem-noSuchTable = That table no longer exists.
problem-tableChanged = Another game has been opened meanwhile, so nothing was changed.
problem-noName = Give the table a name.
problem-nameTooLong = A name can have { $most } characters at most.
problem-nameTaken = There is already a table called "{ $name }".
problem-roundOpenAt = Finish the round at { $name } before you delete it.
problem-surrenderNeedsPeek = Late surrender needs the dealer to peek for blackjack first.
problem-originalBetNeedsNoPeek = Only a dealer who does not peek can take just the opening bet.
problem-earlySurrenderNeedsNoPeek = Early surrender needs a dealer who does not peek.
problem-tooManyTables = You can keep { $most } tables of your own. Delete one to make room.
problem-builtInTable = Only a table of your own can be changed or deleted.
problem-casinoShut = Reach the goal at { $name } first.
problem-noCode = Type a code, such as a word or a date.
problem-codeTooLong = A deal's code can have { $most } characters at most.
problem-codeNotOneLine = A deal's code cannot have a line break or a tab in it.
problem-firstTryCounts = The first try counts, so play this deal to its end.
problem-noDealResult = Finish a deal first.

## The coach and the record

problem-nothingToDecide = There is nothing to decide now. Ask again after the deal.
problem-noIndices = Your system has no indices at this table.
problem-coachStopped = The coach stopped before it had an answer. Your game is as it was, so ask again.
problem-labFileUnread = The Lab's earlier runs could not be read, so it starts afresh. They are left in your data folder as { $file }.
problem-not-whole-dollars = Give a whole number of dollars, from 1 up.
problem-labStopped = The Lab's simulator failed before it had finished. Your game is as it was, so run it again.
problem-recordStopped = The record could not be read, because its reader stopped.
problem-recordIsNewer = The record is from a newer version of Vegas Blackjack, and has been left untouched.
problem-recordDamaged = Your hand history is damaged. Try again, and every round that can be read will be brought back.
problem-recordImporting = The record cannot be changed until your old hand history has been brought in.
problem-recordUnreadable = Your hand history, history.sqlite, could not be read, because { common-disk-cause }.
problem-recordNotChanged = The record was left as it is, because { common-disk-cause }.
problem-gameUnsaved = The record cannot be changed while the game cannot be saved.
problem-nothingCleared = The record has not been cleared since the game was opened.
problem-noSuchRound = Round { $round } is not on record.

## The screen, files and sharing

problem-zoomInFullScreen = Leave full screen to zoom.
problem-largestSize = This display has no room for a larger size. Try Large Print.
problem-smallestSize = This is the smallest size.
problem-nothingToShare = There is no winning blackjack or Charlie to share.
problem-noBrowser = Your browser could not be opened.
problem-fileNotSaved = { $file } could not be saved, because { common-disk-cause }.

## The Daily Deal and tournaments

problem-notADate = "{ $typed }" is not a date. Give the year, the month and the day, such as 2026-12-29.
problem-dayToCome = The Daily Deal of { $day } is not out yet.
problem-notWithDaily = --daily cannot go with --{ $option }, because a day's hands are the same for everyone.
problem-notWithTournament = --tournament cannot go with --{ $option }, because its code sets the whole table.
problem-noHints = The first try at a day's hands has no hints, chart or palette. Play it again to use them.
problem-noPlayerName = Give each person a name.
problem-playerNameTooLong = "{ $name }" is too long. A name here can have { $most } characters at most.
problem-namesAlike = "{ $name }" could be taken for someone else at the table. Choose one that sounds different.
