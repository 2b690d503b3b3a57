sharing-heading = シェア
sharing-boast =
    { $isPractice ->
        [true]
            { $isBlackjack ->
                [true] Vegas Blackjackの練習ゲームで、ブラックジャック（{ $cards }）！ゲームのお金で{ $won }勝ちました！
               *[false] Vegas Blackjackの練習ゲームで、{ $length }枚チャーリー（{ $cards }）！ゲームのお金で{ $won }勝ちました！
            }
       *[false]
            { $isBlackjack ->
                [true] Vegas Blackjackの「{ $table }」テーブルで、ブラックジャック（{ $cards }）！ゲームのお金で{ $won }勝ちました！
               *[false] Vegas Blackjackの「{ $table }」テーブルで、{ $length }枚チャーリー（{ $cards }）！ゲームのお金で{ $won }勝ちました！
            }
    }
sharing-picture-title = VEGAS BLACKJACK
sharing-picture-caption =
    { $isBlackjack ->
        [true] ブラックジャック！ゲームのお金で{ $won }の勝ち。
       *[false] { $length }枚チャーリー！ゲームのお金で{ $won }の勝ち。
    }
sharing-note =
    { $style ->
        [keys] XとFacebookにはブラウザが必要です。そこで投稿するまでは、何も投稿されません。
       *[gestures] 左右のスワイプで選び、上でシェア、下でキャンセルします。
    }
sharing-save = 画像を保存
    .help = ハンドの画像を保存します。
sharing-x = Xに投稿
    .help = Xのシェア用ページをブラウザで開きます。
    .done = Xを開くようシステムに依頼しました。ブラウザが開かないときは、もう一度シェアして「コピー」を選んでください。
sharing-facebook = Facebook
    .help = この文をコピーし、ペーストできるようFacebookをブラウザで開きます。
    .done = Facebookを開くようシステムに依頼しました。文はコピー済みで、ペーストして使えます。
sharing-copy = コピー
    .help = この文をコピーします。
    .done = コピーしました。
sharing-cancel = キャンセル
    .help = 自分の胸にしまっておきます。
sharing-deal-title = Vegas Blackjack、コード勝負「{ $code }」
sharing-deal-result =
    { $leader ->
        [player] 私{ $net }、コーチ{ $coachNet }：{ $lead }差で私の勝ち
        [coach] 私{ $net }、コーチ{ $coachNet }：{ $lead }差でコーチの勝ち
       *[neither] 私{ $net }、コーチ{ $coachNet }：引き分け
    }
sharing-daily-title = Vegas Blackjack、日替わり勝負{ $date }（{ $weekday }）
sharing-daily-result = { $score }/100点、連続{ $streak }日
sharing-daily-late = { $score }/100点、後日プレイ
