terms_colour =
    { $colour ->
        [blue] синий
        [red] красный
        [grey] серый
        [green] зелёный
        [black] чёрный
       *[unknown] неизвестный
    }
terms_side =
    { $side ->
        [blue] Синие
        [red] Красные
        [grey] Серые
        [green] Зелёные
       *[neither] Никто
    }
    .acc =
        { $side ->
            [blue] синих
            [red] красных
            [grey] серых
            [green] зелёных
           *[neither] ничью
        }
terms_edition =
    { $edition ->
        [parlour] салонная
       *[standard] стандартная
    }
    .acc =
        { $edition ->
            [parlour] салонную
           *[standard] стандартную
        }
    .prep =
        { $edition ->
            [parlour] салонной
           *[standard] стандартной
        }
terms_own_pair =
    { $team ->
        [blue] { $name } (синие)
       *[red] { $name } (красные)
    }
    .kind = { $name }
terms_yes = Да
terms_no = Нет
