finding_plural_endings = s, es
finding_other_edition =
    { $edition ->
        [parlour] Na edição de salão
       *[standard] Na edição padrão
    }
finding_switch = Mudar de edição e incluir { $name }
finding_switch_hint = Um baralho tem uma só edição. As cartas que a outra não tem ficam de lado até você voltar.
finding_paste = Ou cole uma lista de cartas ou o link de um cenário
finding_paste_example = Médico, Engenheiro, Espiões
finding_read = Ler
