# Each person's message is what Balloon Help says of them, and its attributes are their remarks. A remark has room
# for about 45 letters, and never tells the player what to do.

people-says = { $name }: { $text }
people-dealer =
    { $venue ->
       *[saloon] Clem
        [gold] Dusty
        [sabot] Colette
        [riverboat] Charlie
        [flag] Sir Basil
        [deck] Simone
    }

## The regulars: on their own blackjack, bust or good win, and on the player's big win or third loss in a row

people-slim = Slim, a cowboy who bets the same small stake every time. { KEY("othersCards") } reads the other players' cards.
    .blackjack = Well, would you look at that.
    .bust = Rode that one off a cliff.
    .win = That'll feed the horse.
    .cheer = Drinks are on you, partner.
    .slump = Even a dry spell ends. Mostly.
people-dot = Dot, who raises her bet a little after a loss, and lowers it after a win. { KEY("othersCards") } reads the other players' cards.
    .blackjack = Ooh! Wait till I tell Mabel.
    .bust = Oh, sugar.
    .win = That's the grandchildren's presents.
    .cheer = Good for you, dear!
    .slump = Have a peppermint, dear.
people-doc = Doc, who bets high and never changes it. { KEY("othersCards") } reads the other players' cards.
    .blackjack = One hand in twenty-one. About time.
    .bust = The patient did not survive.
    .win = A textbook recovery.
    .cheer = A remarkable case.
    .slump = Three in a row is perfectly normal.
people-ruby = Ruby, who lets her winnings ride. { KEY("othersCards") } reads the other players' cards.
    .blackjack = Hello, gorgeous.
    .bust = Easy come, darling.
    .win = And it all stays on the table.
    .cheer = I knew I liked you.
    .slump = Chin up. It suits you better.
people-lou = Lou, who doubles his bet after every loss, until he loses his nerve. { KEY("othersCards") } reads the other players' cards.
    .blackjack = The system works! Today.
    .bust = Fine. Double it.
    .win = Never in doubt. Much.
    .cheer = Hey, lend me some of that.
    .slump = Welcome to my world, pal.
people-mei = Mei, who bets steadily and misses nothing. { KEY("othersCards") } reads the other players' cards.
    .blackjack = Thank you.
    .bust = The right play. The wrong card.
    .win = As hoped.
    .cheer = Nicely done.
    .slump = The cards have no memory of you.
people-otis = Otis, who inches his bet up when he loses, and down when he wins. { KEY("othersCards") } reads the other players' cards.
    .blackjack = Now that is sweet music.
    .bust = One note too many.
    .win = Right on the beat.
    .cheer = Take a bow, friend.
    .slump = I could write a song about that.
people-vera = Vera, an heiress who bets big, and bigger when she wins. { KEY("othersCards") } reads the other players' cards.
    .blackjack = But naturally.
    .bust = How very tiresome.
    .win = Do put it with the others.
    .cheer = New money! How thrilling.
    .slump = I lost a yacht that way once.

## The dealers: as the player sits down, on the player's blackjack, on their own blackjack or bust, and near the goal

people-saloon = Clem, the dealer, who also keeps the bar.
    .welcome = Pull up a stool, stranger.
    .natural = Prettiest pair in the county.
    .sorry = Don't shoot the dealer.
    .over = Well, I'll be. Too many.
    .nearly = You're nearly out of this town.
people-gold = Dusty, the dealer, who never did find any gold.
    .welcome = Mind your head. And read the felt.
    .natural = Struck it! Six to five, mind.
    .sorry = Cave-in. Sorry, friend.
    .over = Dug too deep again.
    .nearly = I can see a glint from here.
people-sabot = Colette, the dealer, who is never in a hurry.
    .welcome = Good evening. Your seat is ready.
    .natural = Magnificent.
    .sorry = I am desolate.
    .over = Alas for the house.
    .nearly = A little more, and it is champagne.
people-riverboat = Captain Charlie, who deals while the boat steers itself.
    .welcome = Welcome aboard!
    .natural = Sound the whistle!
    .sorry = Rough water. My apologies.
    .over = Run aground!
    .nearly = Land in sight, passenger.
people-flag = Sir Basil, the dealer, who has never won a battle.
    .welcome = Enter, friend. We shan't resist.
    .natural = I yield! I yield!
    .sorry = A victory? How embarrassing.
    .over = Defeated again. Splendid.
    .nearly = The gates are all but yours.
people-deck = Simone, the dealer, who has seen every trick.
    .welcome = So you made it to the top floor.
    .natural = That is how it's done.
    .sorry = Nothing personal.
    .over = The house can afford it.
    .nearly = The boss has started watching.
