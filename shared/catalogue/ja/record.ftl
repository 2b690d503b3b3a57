record-clear-question = すべてのテーブルの履歴、統計、ドリルを消去しますか？お金とプレイ中のハンドは残ります。終了するまでは取り消せます。
    .help = 消去します。終了するまでは、「ファイル」メニューの「記録の消去を取り消し」ですべて元に戻せます。
record-cleared = 記録を消去しました。お金は元のままです。終了するまでは、「ファイル」メニューで取り消せます。
record-restored = 記録を元に戻しました。
record-export-has-semicolons = 区切りはセミコロン、小数点はカンマです。
record-export-lacks = 記録に取り込めなかった{ $rounds }ラウンドは入っていません。
record-importing = 取り込み中
    .bar = 履歴
    .progress = 履歴を{ $percent }%まで取り込みました。
    .begun = 履歴を新しいファイルに移しています。その間もプレイできます。
    .done = 履歴を移し終えました。
record-reading = 履歴を読み込み中です。現在{ $percent }%。
record-waiting = まだ書き込めていない{ $rounds }ラウンドは含みません。
record-skipped = 履歴のうち読めなかった{ $count }行を飛ばしました。行番号は{ $lines }です。
    .more = ほか{ $count }行
record-try-again = やり直す
record-any = すべて
record-deleted-table = { $table }（削除済み）
record-filter-table = テーブル
    .help = 1つのテーブルのラウンドだけを表示します。
record-filter-days = 日付
    .help = ここ数日、または特定の月のラウンドを表示します。
    .option =
        { $span ->
            [today] 今日
            [yesterday] 昨日
            [week] 過去7日間
           *[month] 過去30日間
        }
record-filter-result = 結果
    .help = 勝ち、負け、引き分けのいずれかのラウンドを表示します。
    .option =
        { $result ->
            [won] 勝ち
            [lost] 負け
           *[pushed] 引き分け
        }
record-filter-mistakes = 判断
    .help = ミスのあるラウンド、またはないラウンドを表示します。
    .option =
        { $hasMistakes ->
            [true] ミスあり
           *[false] ミスなし
        }
record-matches =
    { $rounds ->
        [0]
            { $hasAny ->
                [true] 該当するラウンドはありません。
               *[false] 記録されたラウンドはまだありません。
            }
       *[other] { $rounds }ラウンド。
    }
record-none-yet = 練習ゲームを除き、終えたラウンドはすべて残ります。
record-rounds = ラウンド
    .help = ラウンドが新しい順に並びます。ダブルクリックするかEnterキーを押すと再生します。
record-column =
    { $column ->
        [round] 番号
        [when] 日時
        [table] テーブル
        [you] 自分
        [dealer] 相手
        [bet] ベット
        [net] 収支
       *[wrong] ミス
    }
record-when = { $day } { $time }
record-jump =
    { $to ->
        [newest] 最新
        [newer] 新しい
        [older] 古い
       *[oldest] 最古
    }
    .help =
        { $to ->
            [newest] いちばん新しいラウンドへスクロールします。
            [newer] 新しいほうへ{ $rows }件ずつスクロールします。
            [older] 古いほうへ{ $rows }件ずつスクロールします。
           *[oldest] いちばん古いラウンドへスクロールします。
        }
record-no-further =
    { $isNewer ->
        [true] これより新しいラウンドはありません。
       *[false] これより古いラウンドはありません。
    }
record-replay = 再生
    .help = 選んだラウンドを、コーチの判定付きで1手ずつたどります。
    .none = 再生できるラウンドがありません。
record-total =
    { $end ->
        [blackjack] ブラックジャック
        [bust] { $points }バースト
        [charlie] { $points }チャーリー
        [surrender] { $points }サレンダー
       *[other] { $points }
    }
record-round =
    { $result ->
        [won] 第{ $number }ラウンド：{ $amount }の勝ち。あなたは{ $hands }、ディーラーは{ $dealer }。
        [lost] 第{ $number }ラウンド：{ $amount }の負け。あなたは{ $hands }、ディーラーは{ $dealer }。
       *[pushed] 第{ $number }ラウンド：差し引きゼロ。あなたは{ $hands }、ディーラーは{ $dealer }。
    }
record-mistakes = ミス{ $count }回。
record-setting =
    { $spots ->
        [1] { $day }の{ $time }、「{ $table }」で{ $bet }をベット
       *[other] { $day }の{ $time }、「{ $table }」で{ $spots }ハンドに{ $bet }ずつベット
    }
record-this-step = この場面
record-step = 全{ $steps }場面の{ $step }番目
record-about-round = 第{ $number }ラウンド。{ $setting }。
record-next = 次へ
    .help = 1つ進みます。右矢印キーでも同じです。
record-back = 戻る
    .help = 1つ戻ります。左矢印キーでも同じです。
record-done = 完了
    .help = 履歴に戻ります。
record-first-step = これが最初の場面です。
record-last-step = ラウンドはここで終わりです。
record-replay-closed = 記録が変わったため、「再生」を閉じました。
record-caption =
    { $hand ->
        [0] あなた：{ $total }
       *[other] ハンド{ $hand }は{ $total }
    }
record-faced =
    { $hands ->
        [1] あなたは{ $cards }。ディーラーは{ $up }。選択は{ $play }。
       *[other] { $hands }ハンド中のハンド{ $hand }は{ $cards }。ディーラーは{ $up }。選択は{ $play }。
    }
record-hand-ended =
    { $hand ->
        [0]
            { $isBlackjack ->
                [true] あなたは{ $cards }、{ $total }。
               *[false] あなたは{ $cards }、合計{ $total }。
            }
       *[other]
            { $isBlackjack ->
                [true] ハンド{ $hand }は{ $cards }、{ $total }。
               *[false] ハンド{ $hand }は{ $cards }、合計{ $total }。
            }
    }
record-dealer-ended =
    { $isBlackjack ->
        [true] ディーラーは{ $cards }、{ $total }。
       *[false] ディーラーは{ $cards }、合計{ $total }。
    }
record-other-had = { $name }は{ $cards }。
record-insurance-result =
    { $result ->
        [won] 保険は{ $amount }の勝ち。
        [lost] 保険は{ $amount }の負け。
       *[pushed] 保険は差し引きゼロ。
    }
record-result =
    { $isSum ->
        [true]
            { $result ->
                [won] 合わせて{ $amount }の勝ち。
                [lost] 合わせて{ $amount }の負け。
               *[pushed] 合わせて差し引きゼロ。
            }
       *[false]
            { $result ->
                [won] { $amount }の勝ち。
                [lost] { $amount }の負け。
               *[pushed] 差し引きゼロ。
            }
    }
record-mistake =
    { $isByCount ->
        [true] { $count }ではミスです。{ $play }のほうが、平均{ $cost }得でした。
       *[false] ミスです。{ $play }のほうが、平均{ $cost }得でした。
    }
record-right-by-index = { $count }での正解です。{ $rule }。
record-right-by-shoe =
    { $beatsChart ->
        [true] ミスではありません。フルシューでこのカードの組み合わせなら{ $play }ですが、残りのカードがあなたの味方でした。
       *[false] ミスではありません。フルシューなら{ $play }ですが、残りのカードがあなたの味方でした。
    }
record-right-by-chart = 戦略表では正解です。ただし、このカードの組み合わせなら{ $play }のほうが得です。
record-right-unless-perfect = 正解です。ただし、出たカードをすべて覚えていれば{ $play }を選ぶところです。
record-right = 正解です。
record-average = { $play } { $amount }
record-figures = 数値
record-table = テーブル
    .help = 統計はテーブルごとにあります。
record-period = 期間
    .help = 「今日」は午前0時からです。
    .option =
        { $period ->
            [allTime] 全期間
           *[today] 今日
        }
record-no-rounds =
    { $isToday ->
        [true] このテーブルには、今日のラウンドの記録がありません。
       *[false] このテーブルには、ラウンドの記録がありません。
    }
record-net =
    { $isToday ->
        [true]
            { $result ->
                [won] 今日は{ $rounds }ラウンドで{ $amount }の勝ちです。
                [lost] 今日は{ $rounds }ラウンドで{ $amount }の負けです。
               *[pushed] 今日は{ $rounds }ラウンドで差し引きゼロです。
            }
       *[false]
            { $result ->
                [won] { $rounds }ラウンドで{ $amount }の勝ちです。
                [lost] { $rounds }ラウンドで{ $amount }の負けです。
               *[pushed] { $rounds }ラウンドで差し引きゼロです。
            }
    }
record-effect =
    { $result ->
        [won] { $amount }の得
        [lost] { $amount }の損
       *[pushed] 損得なし
    }
record-parts =
    { $whose ->
        [house]
            { $fortune ->
                [won] ハウスエッジで{ $edge }、ミスで{ $mistakes }、幸運で{ $luck }です。
                [lost] ハウスエッジで{ $edge }、ミスで{ $mistakes }、不運で{ $luck }です。
               *[pushed] ハウスエッジで{ $edge }、ミスで{ $mistakes }、運で{ $luck }です。
            }
        [table]
            { $fortune ->
                [won] このテーブルのエッジで{ $edge }、ミスで{ $mistakes }、幸運で{ $luck }です。
                [lost] このテーブルのエッジで{ $edge }、ミスで{ $mistakes }、不運で{ $luck }です。
               *[pushed] このテーブルのエッジで{ $edge }、ミスで{ $mistakes }、運で{ $luck }です。
            }
       *[player]
            { $fortune ->
                [won] あなた自身のエッジで{ $edge }、ミスで{ $mistakes }、幸運で{ $luck }です。
                [lost] あなた自身のエッジで{ $edge }、ミスで{ $mistakes }、不運で{ $luck }です。
               *[pushed] あなた自身のエッジで{ $edge }、ミスで{ $mistakes }、運で{ $luck }です。
            }
    }
record-sources = そのエッジのうち、ベットのタイミングで{ $betting }、カウントに応じたプレイで{ $deviating }です。
record-off-ramp = ミスのうち、ベット表から外れた{ $bets }回のベットで{ $cost }です。
record-bet-off-ramp =
    { $costs ->
        [true] ベットがミスでした。ベット表では{ $planned }で、その差は平均{ $cost }の損です。
       *[false] ベットがミスでした。ベット表では{ $planned }です。平均の損はありませんが、プランの破産確率は当てはまらなくなります。
    }
record-luck-lately = ほかの人と運を比べられるのは、最近の{ $rounds }ラウンドだけです。
record-how-lucky =
    { $rarity ->
        [ordinary] ごくふつうの運です。
        [uncommon]
            { $isGood ->
                [true] ついています。これほどの幸運は、約{ $oneIn }人に1人です。
               *[false] ついていません。これほどの不運は、約{ $oneIn }人に1人です。
            }
        [rare]
            { $isGood ->
                [true] 珍しいことです。これほどの幸運は、約{ $oneIn }人に1人しかいません。
               *[false] 珍しいことです。これほどの不運は、約{ $oneIn }人に1人しかいません。
            }
       *[rarest]
            { $isGood ->
                [true] きわめて珍しいことです。これほどの幸運は、{ $oneIn }人に1人もいません。
               *[false] きわめて珍しいことです。これほどの不運は、{ $oneIn }人に1人もいません。
            }
    }
record-section-money = お金
record-section-rounds = ラウンド
record-section-play = プレイ
record-section-edge = カウンティングの効果
record-edge = ハウスエッジ
    .help = あなたのベットの平均的な価値です。カウンティングで得た分も含みます。
    .meaning = あなたのベットの平均的な価値です。シューのよしあしは運ですが、よいシューでベットを上げた分はここに入ります。気前のよいテーブルや、腕のよいカウンターならプラスになります。
record-mistakes-cost = ミス
    .help = 誤った判断で失った平均の金額です。ベット表から外れたベットも含みます。
    .meaning = 誤った判断のそれぞれが、あなたの基準での正解より平均でいくら損だったかです。そのハンドに勝っても、ミスはミスです。
record-luck = 運
    .help = 残りの分、つまりカードの巡り合わせです。
    .meaning = 残りのすべて、つまりカードの巡り合わせです。
record-part = 要素
    .meaning = 内容
record-net-result = 収支
    .help = 3つの要素の合計です。無料チップは含みません。
record-total-bet = ベット総額
    .help = 最初のベットの合計です。ダブル、スプリット、保険は含みません。
record-gifts = 無料チップ
    .help = 「チップをもらう」と毎日のチップの合計です。
record-high-water = 最高所持金
    .help = ラウンドの前後に持っていた、最高の金額です。
record-played = ラウンド数
    .help = 練習ゲームとドリルは数えません。
record-won = 勝ち
    .help = お金が増えたラウンドです。
record-lost = 負け
    .help = お金が減ったラウンドです。
record-pushed = 引き分け
    .help = 差し引きゼロだったラウンドです。
record-present-streak = 現在の連続
    .help = 引き分けでは、連続は途切れも伸びもしません。
record-best-streak = 最多連勝
    .help = 続けて勝ったラウンドの最多記録です。
record-worst-streak = 最多連敗
    .help = 続けて負けたラウンドの最多記録です。
record-streak =
    { $result ->
        [won] { $rounds }勝
        [lost] { $rounds }敗
       *[pushed] なし
    }
record-played-right = 正解率
    .help = ミスでなかった判断の割合です。
    .none = まだなし
record-wrong = ミス
    .help = すべての判断のうち、ミスの回数です。
record-out-of = { $whole }回中{ $part }回
record-blackjacks = ブラックジャック
    .help = あなたのブラックジャックの回数です。ディーラーと引き分けたものも含みます。
record-charlies = チャーリー
    .help = カードの枚数で勝ったハンドです。
record-doubles = ダブル
    .help = ダブルしたハンドです。
record-splits = スプリット
    .help = スプリットしたペアです。
record-insurance-won = 保険の的中
    .help = 保険をかけたうち、当たった回数です。
record-full-shoe = カウント抜き
    .help = カウントを考えない場合の、あなたのベットの価値です。
record-betting = ベットの増減
    .help = 悪いシューよりよいシューで多く賭けて得た分です。いつも同額ならゼロです。
record-deviating = プレイの変更
    .help = あなたの基準で、戦略表を離れて得た分です。
record-plot = グラフ：{ $rounds }ラウンドで、所持金は{ $first }から{ $last }になりました。
    .help = 実線は所持金です。破線は、運がなかった場合に、あなたのベットとプレイでたどったはずの金額です。
    .empty = 所持金のグラフ。まだ何もありません。
    .blank = 1ラウンドプレイすると、ここに所持金のグラフが出ます。
    .when =
        { $round ->
            [0] 開始時
           *[other]
                { $isExact ->
                    [true] 第{ $round }ラウンド終了時
                   *[false] 第{ $round }ラウンド付近
                }
        }
    .extremes = 最高は{ $peak }の{ $high }、最低は{ $trough }の{ $low }です。
    .expected =
        { $fortune ->
            [won] 運を除くと{ $expected }なので、期待値を{ $gap }上回っています。
            [lost] 運を除くと{ $expected }なので、期待値を{ $gap }下回っています。
           *[pushed] 運を除くと{ $expected }です。
        }
    .above = 期待値を上回っていたのは、全体の{ $share }です。
    .gifts = 無料チップは両方の線を押し上げます。
    .restarts = 途中で{ $count }回、新しい元手でやり直しています。
record-legend-bankroll = 所持金
record-legend-expected = 期待値
record-legend-jumps = 段差は無料チップか新規ゲーム
record-right-for-aim =
    { $isTournament ->
        [true] トーナメントのためには正解です。ただし、お金だけを考えれば{ $play }のほうが得です。
       *[false] 目標のためには正解です。ただし、お金だけを考えれば{ $play }のほうが得です。
    }
record-stakes = 新しい元手でやり直しているため、これは元手{ $stakes }回分の合計です。
