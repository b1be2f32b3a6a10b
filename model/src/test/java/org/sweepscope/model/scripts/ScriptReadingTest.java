package org.sweepscope.model.scripts;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sweepscope.model.scripts.ScriptReading.Step;
import org.sweepscope.model.yaml.Source;

class ScriptReadingTest {
    private static List<Step> steps(String text) {
        Script script = new Script(new Source("a.sh", text));
        return new ScriptReading(script, Map.of("TP", "8", "CONC", ShellValue.UNKNOWN), path -> Optional.of(script))
                .steps();
    }

    private static ShellValue last(String text) {
        List<Step> steps = steps(text);
        return steps.get(steps.size() - 1).words();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', quoteCharacter = '`', textBlock = """
            A=1; run "$A" '$A' \\$A                                        ~ run 1 $A $A
            run ${A:-x} ${TP:-1}                                           ~ run x 8
            : "${A:=2}"; run $A                                            ~ run 2
            A=(a "b c"); A+=(d); run "${A[@]}"                             ~ run a b c d
            if (( TP > 8 )); then A=1; elif [ $TP = 8 ]; then A=2; else A=3; fi; run $A ~ run 2
            A=1; if [ $TP = 4 ] && { [ -f a ]; } || [ $TP = 8 ]; then A=2; fi; run $A   ~ run 2
            case "$TP" in 4|2) A=1 ;; 8) A=2 ;; *) A=3 ;; esac; run $A     ~ run 2
            A=1; [[ $TP == 4 ]] && A=2; run $A                             ~ run 1
            run $( [ $TP = 8 ] && echo "--a" )$([ $TP = 4 ] && echo b)     ~ run --a
            A=1; f() { A=2; }; run $A                                      ~ run 1
            f() { A=2; return; A=3; }; f; run $A                           ~ run 2
            if [ -f a ]; then A=1; else A=2; run $A; fi                    ~ run 2
            A=a/B; printf -v C '%s-%d' "${A##*/}" 3; run $C                ~ run B-3
            """)
    void readsWhatIsLiteral(String script, String words) {
        assertThat(last(script).text()).isEqualTo(words);
        assertThat(last(script).literal()).isTrue();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', textBlock = """
            run $((TP * 2))
            run $(date)
            run ${CONC:-1}
            run ${1:-x}
            A=1; if [ $CONC = 1 ]; then A=2; fi; run $A
            A=1; grep -q a b && A=2; run $A
            A=1; for A in 2 3; do run $A; done; run $A
            """)
    void theRestIsNotLiteral(String script) {
        assertThat(last(script).literal()).isFalse();
    }

    @Test
    void aValueIsPlacedWhereItIsWritten() {
        ShellValue words = last("# it's a comment\r\ncat <<'END'\r\nA=9\r\nEND\r\nA=2.5\r\nrun \\\r\n$A\r\n");
        assertThat(words.text()).isEqualTo("run 2.5");
        assertThat(words.slice(4, 7).place().orElseThrow()).hasToString("a.sh:5:3");
    }

    @Test
    void aScriptThatFeedsOnItselfEnds() {
        assertThat(last("source a.sh\nf() { f; }\nf\nA=x\n" + "A=$A$A\n".repeat(64) + "run $A")
                        .literal())
                .isFalse();
    }

    @Test
    void brokenTextIsReadAsFarAsItGoes() {
        String[] parts =
                ("\"~'~`~$~${~$(~}~)~(~A=~A=(~A~:-~\\~\n~;~;;~ ~ ~if ~fi~else ~case A in ~esac~[ ~ ]~ && ~<<E~E~#~{ ~f()~"
                                + "printf ~-v ~%s~ == ~*~export ~unset ")
                        .split("~", -1);
        Random random = new Random(13);
        for (int i = 0; i < 5000; i++) {
            StringBuilder text = new StringBuilder("first\n");
            random.ints(20, 0, parts.length).forEach(part -> text.append(parts[part]));
            assertThat(steps(text.toString()).get(0).words().text()).isEqualTo("first");
        }
    }
}
