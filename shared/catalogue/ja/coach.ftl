coach-chance = { $percent }%の確率
coach-chance-of = { $figure }の確率
coach-why-stand-stiff =
    { $isOffFullShoe ->
        [true]
            { $canBust ->
                [true] 新しいシューなら、{ common-a-card }を見せているディーラーは{ $dealerBusts }の確率でバーストします。もう1枚引くと、あなたが{ $chance }でバーストします。
               *[false] 新しいシューなら、{ common-a-card }を見せているディーラーは{ $dealerBusts }の確率でバーストします。もう1枚引いても、これよりよくはなりません。
            }
       *[false]
            { $canBust ->
                [true] { common-a-card }を見せているディーラーは{ $dealerBusts }の確率でバーストします。もう1枚引くと、あなたが{ $chance }でバーストします。
               *[false] { common-a-card }を見せているディーラーは{ $dealerBusts }の確率でバーストします。もう1枚引いても、これよりよくはなりません。
            }
    }
coach-why-stand =
    { $isOffFullShoe ->
        [true]
            { $canBust ->
                [true] 新しいシューなら、この{ $total }は{ $holds }の確率で勝つか引き分けます。もう1枚引くと、{ $chance }でバーストします。
               *[false] 新しいシューなら、この{ $total }は{ $holds }の確率で勝つか引き分けます。もう1枚引いても、これよりよくはなりません。
            }
       *[false]
            { $canBust ->
                [true] この{ $total }は{ $holds }の確率で勝つか引き分けます。もう1枚引くと、{ $chance }でバーストします。
               *[false] この{ $total }は{ $holds }の確率で勝つか引き分けます。もう1枚引いても、これよりよくはなりません。
            }
    }
coach-why-hit-charlie =
    { $isOffFullShoe ->
        [true]
            { $canBust ->
                [true] あと1枚で、必ず勝てるチャーリーです。新しいシューなら、{ $chance }で21以下に収まります。
               *[false] あと1枚で、必ず勝てるチャーリーです。新しいシューなら、何を引いてもバーストしません。
            }
       *[false]
            { $canBust ->
                [true] あと1枚で、必ず勝てるチャーリーです。{ $chance }で21以下に収まります。
               *[false] あと1枚で、必ず勝てるチャーリーです。何を引いてもバーストしません。
            }
    }
coach-why-hit =
    { $isOffFullShoe ->
        [true]
            { $isUnlikely ->
                [true]
                    { $risk ->
                        [bust] 新しいシューなら、{ $matchUp }のままだと、勝率は{ $wins }しかありません。{ $chance }でバーストするとしても、引く価値があります。
                        [soft] 新しいシューなら、{ $matchUp }のままだと、勝率は{ $wins }しかありません。エースは1にもなるので、何を引いてもバーストしません。
                       *[safe] 新しいシューなら、{ $matchUp }のままだと、勝率は{ $wins }しかありません。何を引いてもバーストしません。
                    }
               *[false]
                    { $risk ->
                        [bust] 新しいシューなら、{ $matchUp }のままだと、勝率は{ $wins }です。{ $chance }でバーストするとしても、引く価値があります。
                        [soft] 新しいシューなら、{ $matchUp }のままだと、勝率は{ $wins }です。エースは1にもなるので、何を引いてもバーストしません。
                       *[safe] 新しいシューなら、{ $matchUp }のままだと、勝率は{ $wins }です。何を引いてもバーストしません。
                    }
            }
       *[false]
            { $isUnlikely ->
                [true]
                    { $risk ->
                        [bust] { $matchUp }のままだと、勝率は{ $wins }しかありません。{ $chance }でバーストするとしても、引く価値があります。
                        [soft] { $matchUp }のままだと、勝率は{ $wins }しかありません。エースは1にもなるので、何を引いてもバーストしません。
                       *[safe] { $matchUp }のままだと、勝率は{ $wins }しかありません。何を引いてもバーストしません。
                    }
               *[false]
                    { $risk ->
                        [bust] { $matchUp }のままだと、勝率は{ $wins }です。{ $chance }でバーストするとしても、引く価値があります。
                        [soft] { $matchUp }のままだと、勝率は{ $wins }です。エースは1にもなるので、何を引いてもバーストしません。
                       *[safe] { $matchUp }のままだと、勝率は{ $wins }です。何を引いてもバーストしません。
                    }
            }
    }
coach-two-from-charlie = あと2枚でチャーリーです。
coach-why-double =
    { $isOffFullShoe ->
        [true] 新しいシューなら、{ $matchUp }は、あと1枚引くだけで平均してプラスになります。賭け金を倍にするのが得です。
       *[false] { $matchUp }は、あと1枚引くだけで平均してプラスになります。賭け金を倍にするのが得です。
    }
coach-why-double-losing =
    { $isOffFullShoe ->
        [true] 新しいシューなら、{ $matchUp }は平均すると負けですが、賭け金を倍にして1枚だけ引くのが、いちばん損の少ない手です。
       *[false] { $matchUp }は平均すると負けですが、賭け金を倍にして1枚だけ引くのが、いちばん損の少ない手です。
    }
coach-weak-dealer = ディーラーは{ $dealerBusts }の確率でバーストします。
coach-why-split =
    { $gain ->
        [losesLess]
            { $isOffFullShoe ->
                [true] 苦しい場面ですが、新しいシューなら、{ $total }のまま戦うより、{ common-a-card }から始まる2つのハンドに分けたほうが、平均の負けが小さくなります。
               *[false] 苦しい場面ですが、{ $total }のまま戦うより、{ common-a-card }から始まる2つのハンドに分けたほうが、平均の負けが小さくなります。
            }
        [turnsRound]
            { $isOffFullShoe ->
                [true] 新しいシューなら、{ $total }のままでは平均して負けですが、{ common-a-card }から始まる2つのハンドに分ければ勝ちに変わります。
               *[false] { $total }のままでは平均して負けですが、{ common-a-card }から始まる2つのハンドに分ければ勝ちに変わります。
            }
       *[winsMore]
            { $isOffFullShoe ->
                [true] 新しいシューなら、{ $total }のまま戦うより、{ common-a-card }から始まる2つのハンドに分けたほうが、平均の勝ちが大きくなります。
               *[false] { $total }のまま戦うより、{ common-a-card }から始まる2つのハンドに分けたほうが、平均の勝ちが大きくなります。
            }
    }
coach-why-surrender =
    { $isOffFullShoe ->
        [true] 新しいシューなら、{ $matchUp }は、どうプレイしても平均でベットの半分より多く失います。半分を残しましょう。
       *[false] { $matchUp }は、どうプレイしても平均でベットの半分より多く失います。半分を残しましょう。
    }
coach-why-insurance =
    { $isOffFullShoe ->
        [true]
            { $isGood ->
                [true] 保険が得なのは、10点札が3分の1より多いときだけです。新しいシューでは{ $tens }%あります。
               *[false] 保険が得なのは、10点札が3分の1より多いときだけです。新しいシューでは{ $tens }%しかありません。
            }
       *[false]
            { $isGood ->
                [true] 保険が得なのは、まだ見えていないカードのうち、10点札が3分の1より多いときだけです。今は{ $tens }%あります。
               *[false] 保険が得なのは、まだ見えていないカードのうち、10点札が3分の1より多いときだけです。今は{ $tens }%しかありません。
            }
    }
coach-why-by-index =
    { $isInsurance ->
        [true] { CAPITALISED($count) }。インデックスでは、{ $rule }です。
       *[false] { CAPITALISED($count) }。{ $hand }では、{ $rule }です。
    }
coach-second-opinion =
    { $shoe ->
        [these] フルシューでこのカードの組み合わせなら、最善手は{ $play }に変わります。
        [full] フルシューなら、最善手は{ $play }に変わります。
       *[current] このシューなら、最善手は{ $play }に変わります。
    }
coach-method-says = あなたの基準では{ $play }です。
coach-tens-unseen = まだ見えていないカードの{ $tens }%が10点札です。
coach-averages = { $basis }、平均で、{ $outcomes }。
    .outcome =
        { $result ->
            [won] { $play }は{ $amount }の勝ち
            [lost] { $play }は{ $amount }の負け
           *[pushed] { $play }は損得なし
        }
coach-mistake =
    { $isByCount ->
        [true]
            { $action ->
                [hit] { $count }のとき、{ $hand }でのヒット
                [stand] { $count }のとき、{ $hand }でのスタンド
                [double] { $count }のとき、{ $hand }でのダブル
                [split] { $count }のとき、{ $hand }でのスプリット
                [surrender] { $count }のとき、{ $hand }でのサレンダー
                [insure] { $count }のとき、{ $hand }で保険をかけるの
               *[decline] { $count }のとき、{ $hand }で保険を断るの
            }
       *[false]
            { $action ->
                [hit] { $hand }でのヒット
                [stand] { $hand }でのスタンド
                [double] { $hand }でのダブル
                [split] { $hand }でのスプリット
                [surrender] { $hand }でのサレンダー
                [insure] { $hand }で保険をかけるの
               *[decline] { $hand }で保険を断るの
            }
    }
coach-warning-before = ちょっと待って。{ CAPITALISED($mistake) }は、平均{ $cost }の損です。{ $play }のほうが得です。
coach-go-ahead =
    { $action ->
        [hit] それでもよければ、もう一度ヒットしてください。
        [stand] それでもよければ、もう一度スタンドしてください。
        [double] それでもよければ、もう一度ダブルしてください。
        [split] それでもよければ、もう一度スプリットしてください。
        [surrender] それでもよければ、もう一度サレンダーしてください。
        [insure] それでもよければ、もう一度保険をかけてください。
       *[decline] それでもよければ、もう一度保険を断ってください。
    }
coach-warning-after = コーチ：{ $mistake }は、平均{ $cost }の損でした。正解は{ $play }です。
coach-running-count = ランニングカウント、{ $count }。
coach-true-count = トゥルーカウント、{ $count }。
coach-unseen = 見えていないカードは{ $cards }枚。
coach-edge =
    { $from ->
        [shoe] 次のラウンドのエッジは、{ $edge }。
        [unseenSoFar] ここまでのカードで見ると、次のラウンドのエッジは、{ $edge }。
       *[freshShoe] シャッフルが入るので、次のラウンドのエッジは、{ $edge }。
    }
coach-palette = コーチ
coach-advice = 助言
coach-values = 各プレイの平均損益
    .help = 今の賭け金での、各プレイの平均の損益です。右に伸びる棒が勝ちです。
coach-no-hand = プレイ中のハンドなし
coach-best = 最善：{ $play }
coach-advice-for =
    { $method ->
        [chart] フルシューでの助言。
        [count] カウントによる助言。
       *[perfect] このシューでの助言。
    }
coach-advice-is-for =
    { $method ->
        [chart] フルシューでの助言です。
       *[perfect] このシューでの助言です。
    }
coach-for-count = { $count }の場合。
coach-choose-method = 基準
coach-use-chart = フルシューで判断
    .help = 基準を切り替えます。フルシューは戦略表どおり、このシューは見えたカードをすべて考えた完全プレイです。
coach-use-perfect = このシューで判断
coach-help-earns-nothing = 助言を受けたベットやプレイは、星や得点になりません。
    .first = コーチの助けを借りたベットやプレイは、星や得点になりません。それでもよければ、もう一度聞いてください。
coach-bet = { $bet }をベット
coach-goal-chance = その場合の成功率は{ $chance }です。
coach-bet-range = { $from }から{ $to }までなら、ほとんど差はありません。
coach-why-bet =
    { $why ->
        [protect] 目標には届いています。必要以上の危険は避けましょう。
        [cushion] 勝てば、この先の最低ベットをまかなう余裕ができます。
        [reach] 勝てば目標に届きます。
        [all] 1回勝っても届かないので、全額を賭けましょう。
        [double] ふつうに1回勝っても足りません。ダブルするつもりでいましょう。
       *[steps] 1回勝っても届きませんが、この金額ならやり直す余地が残ります。
    }
coach-why-aim =
    { $kind ->
        [goal] これで成功率は{ $chance }%です。定石の{ $usual }では{ $usualChance }%です。
       *[tournament] これで優勝の確率は{ $chance }%です。定石の{ $usual }では{ $usualChance }%です。
    }
coach-winning-chance = 優勝の確率は{ $chance }、誤差は{ $error }です。
coach-why-tournament-bet =
    { $ahead ->
        [both] ここまでのベットなら、全員が勝っても全員が負けても、あなたが首位です。
        [win] ここまでのベットなら、全員が勝てばあなたが首位です。
        [far] 差が大きすぎて、小さなベットでは追いつけません。
        [later] 勝負どころまでチップを温存します。
       *[lose] ここまでのベットなら、全員が負ければあなたが首位です。
    }
