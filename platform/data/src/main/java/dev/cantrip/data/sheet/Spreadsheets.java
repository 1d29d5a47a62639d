package dev.cantrip.data.sheet;

import dev.cantrip.data.text.Cell;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** The words that Excel, LibreOffice and Google Sheets write into cells, in their common languages. */
public final class Spreadsheets {
    private static final Set<String> TRUE =
            words("TRUE WAHR VRAI VERDADERO VERDADEIRO VERO WAAR SANT SANN SAND TOSI PRAWDA PRAVDA IGAZ DOĞRU ИСТИНА");
    private static final Set<String> FALSE =
            words("FALSE FALSCH FAUX FALSO ONWAAR FALSKT USANN FALSK EPÄTOSI FAŁSZ NEPRAVDA HAMIS YANLIŞ ЛОЖЬ");

    /** A line for each language or two, without the # before each and the ! or ? after most. */
    private static final Set<String> FAILURES = words("""
            DIV/0 N/A NAME NULL NUM REF VALUE SPILL CALC ERROR FIELD BLOCKED CONNECT BUSY UNKNOWN GETTING_DATA
            NV ZAHL BEZUG WERT ÜBERLAUF KALK FEHLER
            NOM NUL NOMBRE VALEUR EPARS PROPAGATION ERREUR
            N/D NULO VALOR DESBORDAMIENTO NOME NÚM DESPEJAR NULLO RIF VALORE ESPANSIONE
            DEEL/0 DELING.DOOR.0 N/B NAAM LEEG GETAL VERW WAARDE OVERLOOP
            DIVISION/0 SAKNAS NAMN SKÄRNING OGILTIGT REFERENS VÄRDEFEL VÄRDE
            I/T NAVN REFERENCE VÆRDI VERDI JAKO/0 PUUTTUU NIMI TYHJÄ LUKU VIITTAUS ARVO
            DZIEL/0 NAZWA ZERO LICZBA ADR ARG DĚLENÍ_NULOU NENÍ_K_DISPOZICI NÁZEV ČÍSLO ODKAZ HODNOTA
            ZÉRÓOSZTÓ HIÁNYZIK NÉV NULLA SZÁM HIV ÉRTÉK SAYI/0 YOK AD BOŞ SAYI BAŞV DEĞER
            ДЕЛ/0 Н/Д ИМЯ ПУСТО ЧИСЛО ССЫЛКА ССЫЛ ЗНАЧ ПЕРЕНОС
            """);

    /** Only these come with no mark after them. Another, such as {@code #ERROR}, may be a label. */
    private static final Set<String> UNMARKED_FAILURES =
            words("N/A NV N/D N/B I/T Н/Д YOK HIÁNYZIK NENÍ_K_DISPOZICI GETTING_DATA");

    private static final Pattern FAILURE = Pattern.compile("#[¡¿]?+([^!?\\h]++)\\h?+([!?])?+");
    private static final Pattern NUMBERED_FAILURE =
            Pattern.compile("(?:Err|Error|Erro|Errore|Erreur|Fehler|Fout|Fel|Błąd|Chyba|Hiba|Ошибка)\\h?:\\h?5\\d\\d");

    private static final Pattern TOTAL =
            Pattern.compile("(?iu)(?:^|\\h)(?:(?:sub)?totals?|sum|summe|gesamt(?:summe|ergebnis)?"
                    + "|insgesamt|ergebnis|somme|totaux|totales?|totaal|suma|soma|somma|summa|totalt|i alt|yhteensä|razem|celkem"
                    + "|összesen|toplam|итого?|всего|сумма|合計|総計|合计|总计|합계|Σ)(?:$|[\\h:])");

    private Spreadsheets() {}

    private static Set<String> words(String list) {
        return Set.of(list.strip().split("\\s+"));
    }

    public static boolean isBoolean(Cell cell) {
        return isTrue(cell) || FALSE.contains(cell.text().toUpperCase(Locale.ROOT));
    }

    static boolean isTrue(Cell cell) {
        return TRUE.contains(cell.text().toUpperCase(Locale.ROOT));
    }

    /** Danish for true is also a kind of ground, so it takes another boolean in its column to make it one. */
    static boolean isSurelyBoolean(Cell cell) {
        return isBoolean(cell) && !cell.is("sand");
    }

    static boolean isFailedFormula(Cell cell) {
        var failure = FAILURE.matcher(cell.text());
        return failure.matches()
                ? (failure.group(2) == null ? UNMARKED_FAILURES : FAILURES).contains(failure.group(1))
                : NUMBERED_FAILURE.matcher(cell.text()).matches();
    }

    static void refuseFailedFormula(Cell cell) {
        if (isFailedFormula(cell)) {
            throw cell.mistake(cell.quoted() + " is what a spreadsheet writes when a formula fails.");
        }
    }

    static boolean isTotal(Cell label) {
        return TOTAL.matcher(label.text()).find();
    }
}
