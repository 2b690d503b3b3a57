refusal-funds =
    { $purpose ->
        [bet] そのベットには{ $need }必要ですが、所持金は{ $have }です。
        [double] ダブルには{ $need }必要ですが、所持金は{ $have }です。
       *[split] スプリットには{ $need }必要ですが、所持金は{ $have }です。
    }
refusal-fundsForSpots = { $spots }ハンドにそのベットをするには{ $need }必要ですが、所持金は{ $have }です。「テーブル」メニューの「座席」でハンドを減らせます。
refusal-noBetOnSpot = ハンド{ $spot }にベットがありません。
refusal-noSuchSpot = ハンドは1つだけです。「テーブル」メニューの「座席」で増やせます。
refusal-enoughChips = 無料チップは、所持金が{ $below }未満のときにもらえます。
refusal-doubleTotal =
    { $least ->
        [9] このテーブルのダブルは、ハードの9から11だけです。
       *[10] このテーブルのダブルは、ハードの10か11だけです。
    }
refusal-splitLimit =
    { $hands ->
        [1] このテーブルではスプリットできません。
       *[other] このテーブルのスプリットは{ $hands }ハンドまでです。
    }
refusal-firstTwoCards =
    { $play ->
        [double] ダブルできるのは、最初の2枚のときだけです。
        [split] スプリットできるのは、最初の2枚のときだけです。
       *[other] サレンダーできるのは、最初の2枚のときだけです。
    }
refusal-recordBacklog = { $rounds }ラウンドが履歴への書き込みを待っているため、プレイを止めています。書き込め次第、再開します。
refusal-overLimit = このテーブルの上限は{ $limit }です。
refusal-underMinimum = このテーブルの最低ベットは{ $limit }です。
refusal-flatBet = ここのベットは毎回{ $limit }です。そのままディールをどうぞ。
refusal-badBet = ベットは{ $least }以上で、端数なしです。
refusal-dealing = ディーラーの手が空くまでお待ちください。
refusal-roundInPlay = 先にこのハンドを終えてください。
refusal-insuranceFirst = まず保険です。かけますか、断りますか？
refusal-noHand = カードはまだです。ベットして、ディールしてください。
refusal-roundOver = このラウンドは終わりました。
refusal-tableClear = テーブルはもう片づいています。
refusal-noBet = ベットがありません。
refusal-noLastBet = 繰り返せるベットがまだありません。
refusal-noInsurance = 今は保険をかけられません。
refusal-noSurrender = このテーブルにサレンダーはありません。
refusal-noSurrenderToAce = このテーブルでは、エースが相手のサレンダーはできません。
refusal-noFreeChips = ここには無料チップがありません。
refusal-fixedShoe = このテーブルは、シューを最後まで配ります。「ハウスルール」で作ったテーブルなら、途中で離れられます。
refusal-fixedSeats = ここでは、席は店が決めます。
refusal-visitOver = この来店は終わりました。続けるには、「挑戦」メニューの「次の来店」を選んでください。
refusal-dealOver = この勝負は終わりました。「挑戦」メニューに「結果をコピー」があります。テーブルへは「テーブル」メニューで戻れます。
refusal-notAPair = スプリットできるのはペアだけです。
refusal-unlikeTens = このテーブルでスプリットできるのは、同じランクのカードだけです。
refusal-noResplitAces = このテーブルでは、エースのスプリットは1回だけです。
refusal-splitAces = スプリットしたエースには、1枚ずつしか配られません。
refusal-noDoubleAfterSplit = このテーブルでは、スプリット後にダブルできません。
refusal-noSurrenderAfterSplit = スプリット後はサレンダーできません。
refusal-dailyOver = 今のが最終問題でした。「挑戦」メニューに「カレンダー」があります。テーブルへは「テーブル」メニューで戻れます。
refusal-tournamentOver = このトーナメントは終わりました。「挑戦」メニューで次を始められます。テーブルへは「テーブル」メニューで戻れます。
