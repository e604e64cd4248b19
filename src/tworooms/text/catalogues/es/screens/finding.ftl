finding_plural_endings = s, es
finding_other_edition =
    { $edition ->
        [parlour] En la edición de salón
       *[standard] En la edición estándar
    }
finding_switch = Cambiar de edición y añadir { $name }
finding_switch_hint = Un mazo es de una sola edición. Las cartas que no tiene la otra quedan en espera hasta que vuelvas a cambiar.
finding_paste = O pega una lista de cartas o el enlace de un escenario
finding_paste_example = Doctor, Ingeniero, Espías
finding_read = Leer
