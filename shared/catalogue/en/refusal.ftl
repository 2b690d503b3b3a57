# Why the rules or the money forbid a move.
refusal-funds =
    { $purpose ->
        [bet] You need { $need } for that bet and have { $have }.
        [double] You need { $need } to double and have { $have }.
       *[split] You need { $need } to split and have { $have }.
    }
refusal-fundsForSpots = You need { $need } for that bet on { $spots } hands, and have { $have }. Seats, in the Table menu, lets you play fewer.
refusal-noBetOnSpot = Hand { $spot } has no bet.
refusal-noSuchSpot = You are playing only one hand. Seats, in the Table menu, lets you play more.
refusal-enoughChips = Free chips are for when you hold less than { $below }.
refusal-doubleTotal =
    { $least ->
        [9] This table doubles only on a hard 9 or 10 or 11.
       *[10] This table doubles only on a hard 10 or 11.
    }
refusal-splitLimit =
    { $hands ->
        [1] This table has no splitting.
       *[other] This table splits a bet to { $hands } hands at most.
    }
refusal-firstTwoCards =
    { $play ->
        [double] You can double only on your first two cards.
        [split] You can split only on your first two cards.
       *[other] You can surrender only on your first two cards.
    }
refusal-recordBacklog = Play is paused, because { $rounds } rounds are waiting to be written to your hand history. It goes on as soon as they can be.
refusal-overLimit = The table limit is { $limit }.
refusal-underMinimum = The smallest bet at this table is { $limit }.
refusal-flatBet = Every bet here is { $limit }, so just deal.
refusal-badBet = A bet is a whole amount of { $least } or more.
refusal-dealing = The dealer is at work.
refusal-roundInPlay = Finish this hand first.
refusal-insuranceFirst = First, insurance: yes or no?
refusal-noHand = You have no cards yet. Bet, then deal.
refusal-roundOver = This round is over.
refusal-tableClear = The table is already clear.
refusal-noBet = There is no bet on the line.
refusal-noLastBet = There is no earlier bet to repeat.
refusal-noInsurance = No insurance is on offer.
refusal-noSurrender = This table has no surrender.
refusal-noSurrenderToAce = This table has no surrender against an ace.
refusal-noFreeChips = There are no free chips here.
refusal-fixedShoe = This table deals each shoe to its end. At a table of your own, from House Rules, you can leave one.
refusal-fixedSeats = The house chooses the seats here.
refusal-visitOver = This visit is over. To go on, choose Next Visit in the Challenge menu.
refusal-dealOver = This deal is over. The Challenge menu has Copy Result, and the Table menu leads back to the tables.
refusal-notAPair = Only a pair can be split.
refusal-unlikeTens = This table splits only cards of the same rank.
refusal-noResplitAces = This table splits aces only once.
refusal-splitAces = Split aces take one card each.
refusal-noDoubleAfterSplit = This table has no doubling after a split.
refusal-noSurrenderAfterSplit = You cannot surrender after a split.
refusal-dailyOver = That was the last hand. The Challenge menu has the Calendar, and the Table menu leads back to the tables.
refusal-tournamentOver = This tournament is over. The Challenge menu starts another, and the Table menu leads back to the tables.
