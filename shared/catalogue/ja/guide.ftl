guide-offer = はじめてですか？{ KEY("guidedHand") }キーでレッスンが始まります。
guide-show-me = 始める
guide-offer-by-ear =
    { $style ->
        [keys] キー操作を覚えるレッスンは、{ KEY("guidedHand") }キー。飛ばすには、Escキー。
       *[gestures] ジェスチャを覚えるレッスンは、ダブルタップ。飛ばすには、2本指で下にスワイプ。
    }
guide-skipped =
    { $style ->
        [keys] 飛ばしました。レッスンは「ヘルプ」メニューにあります。今できることを聞くには、{ KEY("whatNow") }キー。
       *[gestures] 飛ばしました。レッスンは「ヘルプ」メニューにあります。今できることを聞くには、2本指で右に往復スワイプ。
    }
guide-started =
    { $style ->
        [keys] 練習ゲームでレッスンを始めます。中止するには、Escキー。
       *[gestures] 練習ゲームでレッスンを始めます。中止するには、2本指で下にスワイプ。
    }
guide-not-this-time = それはまた今度。
guide-stop = 中止
guide-finish = 完了
guide-how =
    { $style ->
        [keys] { $how }キーを押してください。
       *[gestures] { CAPITALISED($how) }してください。
    }
guide-click-or-press =
    { $command ->
        [chip5] { BEFORE_NOUN($chip) }チップをクリックするか、{ $key }キーを押します。
        [repeatBet] 「同額」をクリックするか、{ $key }キーを押します。
        [deal] 「ディール」をクリックするか、{ $key }キーを押します。
        [hit] 「ヒット」をクリックするか、{ $key }キーを押します。
        [stand] 「スタンド」をクリックするか、{ $key }キーを押します。
        [double] 「ダブル」をクリックするか、{ $key }キーを押します。
        [split] 「スプリット」をクリックするか、{ $key }キーを押します。
       *[other] 「いいえ」をクリックするか、{ $key }キーを押します。
    }
guide-first-bet = ラウンドはベットから始まります。まず{ $chip }を賭けましょう。
guide-same-bet = もう一度、同じ金額を賭けましょう。
guide-deal = チップがベットラインに載りました。次はカードです。数字はそのまま、ジャック、クイーン、キングは10、エースは11か1の有利なほうで数えます。
guide-hit = 21を超えずに、ディーラーより21に近づけば勝ちです。5と4ではまだ9なので、もう1枚引きましょう。
guide-stand = これで19です。もう1枚引くとたいてい21を超えるので、ここで止めましょう。
guide-first-result = あなたの19がディーラーの17に勝ち、ベットと同じ金額をもらえました。
guide-double = あなたは11、相手は弱い6です。ダブルすると、同額のベットを足して、あと1枚だけ引きます。
guide-cannot-double = 11ならベットを倍にして最後の1枚を引くところですが、お金が足りません。ふつうに1枚引きましょう。
guide-second-result = ディーラーは16では必ず引く決まりなので、バーストしました。
guide-insurance = 保険は、ディーラーのブラックジャックに賭けるサイドベットです。長い目で見ると損なので、断りましょう。
guide-split = ペアは、同額のベットを足して2つのハンドにスプリットできます。
guide-cannot-split = このペアはスプリットするところですが、追加のベットをするお金が足りません。スタンドしましょう。
guide-first-split-hand = ハンドは1つずつプレイします。これはスタンドしましょう。
guide-second-split-hand = こちらもスタンドしましょう。
guide-play-again = では、次のラウンドです。
guide-one-more = 覚える手が、あと1つあります。
guide-summary =
    { $isByEar ->
        [true] 遊び方は以上です。このレッスンは「ヘルプ」メニューから何度でも受けられます。
       *[false] 遊び方は以上です。賭けたら、ヒット、スタンド、またはダブル。
    }
guide-still-practice = 今はまだ練習ゲームです。
guide-leave =
    { $style ->
        [keys]
            { $isByEar ->
                [true] 本番のテーブルへ行くには、{ KEY("guidedHand") }キーを押します。
               *[false] 本番のテーブルへ行くには、「完了」をクリックするか、{ KEY("guidedHand") }キーを押します。
            }
       *[gestures] 本番のテーブルへ行くには、2本指で下にスワイプします。
    }
guide-try-chip = ではベットです。{ $chip }を足しましょう。
guide-try-status = わからなくなったら、いつでもテーブルを読ませましょう。
guide-try-total = 自分の合計だけを聞いてみましょう。
guide-try-up-card = ディーラーのアップカードを聞いてみましょう。
guide-try-last-message = 聞き逃したら、もう一度言わせましょう。
guide-try-bet = ベットの金額を聞いてみましょう。
guide-try-advice = 迷ったら、コーチに聞きましょう。
guide-try-what-now = ゲームのどこにいても、今できることを聞けます。
guide-try-result = 前のラウンドの結果を聞いてみましょう。
guide-try-bankroll = 所持金を聞いてみましょう。
guide-try-curtain = スクリーンカーテンを使うと、画面を人に見られません。試してみましょう。
guide-try-curtain-again = では、元に戻しましょう。
guide-try-menus = 最後はメニューです。すべてのコマンドがそろっています。
guide-menu-next =
    { $style ->
        [keys] { "" }
       *[gestures] 次のメニューへ進みます。右にスワイプしてください。
    }
guide-menu-previous =
    { $style ->
        [keys] { "" }
       *[gestures] 1つ前に戻ります。左にスワイプしてください。
    }
guide-menu-press =
    { $style ->
        [keys] メニューを開きます。Enterキーを押してください。
       *[gestures] メニューを開きます。ダブルタップしてください。
    }
guide-menu-less =
    { $style ->
        [keys] 項目を下へたどります。下矢印キーを押してください。
       *[gestures] 項目を下へたどります。下にスワイプしてください。
    }
guide-menu-back =
    { $style ->
        [keys] { "" }
       *[gestures] ウインドウも操作は同じです。メニューを閉じます。2本指で下にスワイプしてください。
    }
guide-menu-leave =
    { $style ->
        [keys] テーブルに戻ります。Escキーを押してください。
       *[gestures] テーブルに戻ります。もう一度、2本指で下にスワイプしてください。
    }
guide-offer-blindfold =
    { $style ->
        [keys] 「目隠し」は、耳でプレイするためのテーブルです。移るには、{ KEY("insure") }キー。
       *[gestures] 「目隠し」は、耳でプレイするためのテーブルです。移るには、ダブルタップ。
    }
