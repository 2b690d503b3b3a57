tournament-name = トーナメント「{ $code }」
tournament-you = あなた
tournament-terms = 5人が{ $start }ずつで始め、{ $rounds }ラウンド後にチップがいちばん多い人の優勝です。
tournament-how-standings = 順位を聞くには、{ KEY("count") }キーを押すか、2本指で右にスワイプ。
tournament-play = 開始
    .help = 席に着きます。
tournament-which = ゲーム
    .help = 途中のトーナメントは、そのまま残っています。
    .new = 新規
    .earlier =
        { $people ->
            [1] { $code }、第{ $round }ラウンド
           *[other] { $code }、参加{ $people }人、第{ $round }ラウンド
        }
tournament-casino = カジノ
    .help = ツアーで開店しているカジノから選びます。その店のルールで戦います。
tournament-people = 参加者
    .help = 友だちはこのコンピュータで交代にプレイし、残りの席には常連が座ります。
    .option =
        { $friends ->
            [0] 自分だけ
           *[other] 自分と友だち{ $friends }人
        }
tournament-player = プレイヤー{ $number }
tournament-persons-name =
    { $friend ->
        [0] あなたの名前
       *[other] 友だち{ $friend }
    }
    .help = この人の番になると、表示と音声で伝えます。記録に残るのは、あなたのラウンドだけです。
tournament-code-note = 友だちからコードをもらっていなければ、空欄のままにしてください。
tournament-code = コード
    .help = 同じコードなら、カードもライバルも同じです。新しいゲームにするには空欄にします。
tournament-board = 順位
    .help = 各プレイヤーのチップと、決まったベットです。点の印は、最初に賭ける人です。
    .bet = ベット
    .out = 脱落
tournament-friend-help = このコンピュータで参加している友だちです。
tournament-standing =
    { $state ->
        [out] { $name }は脱落。
        [hasBet] { $name }は{ $chips }、ベット{ $bet }。
       *[waits] { $name }は{ $chips }。
    }
tournament-bets =
    { $withChips ->
        [true] { $name }は{ $chips }のうち{ $bet }をベット。
       *[false] { $name }は{ $bet }をベット。
    }
tournament-place =
    { $side ->
        [ahead] あなたは首位、{ $name }に{ $gap }のリード。
        [level] あなたは{ $name }と並んで首位。
       *[behind]
            { $place ->
                [2] あなたは2位、{ $name }まであと{ $gap }。
                [3] あなたは3位、{ $name }まであと{ $gap }。
                [4] あなたは4位、{ $name }まであと{ $gap }。
               *[5] あなたは最下位、{ $name }まであと{ $gap }。
            }
    }
tournament-out = { $name }が脱落。
tournament-next-round =
    { $left ->
        [1] 最終ラウンド。
       *[other] 第{ $round }ラウンド。
    }
tournament-you-first = あなたからベット。
tournament-turn = { $name }の番です。
tournament-persons-play =
    { $action ->
        [hit] { $name }は引いて{ $held }。
        [double] { $name }はダブル、引いて{ $held }。
        [stand] { $name }は{ $held }でスタンド。
        [split] { $name }はスプリット。
        [surrender] { $name }はサレンダー。
        [insure] { $name }は保険あり。
       *[decline] { $name }は保険なし。
    }
tournament-persons-result =
    { $result ->
        [won] { $name }は{ $amount }の勝ち。
        [lost] { $name }は{ $amount }の負け。
       *[pushed] { $name }は差し引きゼロ。
    }
tournament-way =
    { $way ->
       *[steady] { $name }は毎ラウンド{ $usual }を賭けます。
        [chase] { $name }は{ $usual }を賭け、負けるたびに倍にします。
        [press] { $name }は{ $usual }を賭け、勝つたびに倍にします。
        [creep] { $name }は{ $usual }を賭け、負けるたびに同じだけ上乗せし、勝つと下げます。
    }
    .dash =
        { $rounds ->
            [1] 最終ラウンドで首位でなければ、{ $name }は逆転を狙って賭けます。
           *[other] 最後の{ $rounds }ラウンドで首位でなければ、{ $name }は逆転を狙って賭けます。
        }
tournament-way-expert = { $name }は達人です。全員が勝ったとき首位に立てるだけを賭けますが、終盤まではチップの3分の1を超えません。
tournament-end = トーナメント終了
tournament-you-win = あなたの優勝です！
tournament-winner = { $name }の優勝です。
tournament-tie = { $names }が同点優勝です。
tournament-cut-short =
    { $isShared ->
        [true] みなさん、チップが尽きました。
       *[false] チップが尽きました。
    }
tournament-tally = 通算{ $played }回出場、優勝{ $won }回。
tournament-final-place = { $place }位：{ $name }は{ $chips }
tournament-turned = 勝負の分かれ目は第{ $round }ラウンドでした。
tournament-did =
    { $result ->
        [won] { $name }は{ $bet }を賭けて、{ $amount }の勝ち。
        [lost] { $name }は{ $bet }を賭けて、{ $amount }の負け。
       *[pushed] { $name }は{ $bet }を賭けて、差し引きゼロ。
    }
tournament-chance-moved =
    { $isShared ->
        [true] { $name }の優勝の確率は、{ $from }から{ $to }になりました。
       *[false] あなたの優勝の確率は、{ $from }から{ $to }になりました。
    }
tournament-bars-help = 各ラウンド後の優勝の確率です。黒い棒が勝負の分かれ目です。
tournament-leader =
    { $count ->
        [1] { $names }が{ $chips }で首位。
       *[other] { $names }が{ $chips }で同点首位。
    }
tournament-insurance = { $name }、{ $cost }で保険をかけますか？
tournament-too-soon = 操作が早すぎたため、見送りました。
tournament-taken-names = あなた, ディーラー, You, Dealer
