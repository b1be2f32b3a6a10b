package org.sweepscope.app.startup;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sweepscope.model.core.Home;

class RehearsalTest {
    @Test
    void everyCommandOfTheRehearsalWorks(@TempDir Path folder) throws IOException {
        assertThat(Rehearsal.failures(new Home(folder))).isEmpty();
    }

    @Test
    void aLambdaIsListedAsJavaWouldListIt() throws IOException {
        try (InputStream in = RehearsalTest.class.getResourceAsStream("RehearsalTest$Trims.class")) {
            assertThat(ClassList.of(in))
                    .containsExactly(
                            "org/sweepscope/app/startup/RehearsalTest$Trims",
                            "@lambda-proxy org/sweepscope/app/startup/RehearsalTest$Trims apply ()Ljava/util/function/UnaryOperator;"
                                    + " (Ljava/lang/Object;)Ljava/lang/Object; REF_invokeVirtual java/lang/String trim"
                                    + " ()Ljava/lang/String; (Ljava/lang/String;)Ljava/lang/String;");
        }
    }

    static final class Trims {
        UnaryOperator<String> trim() {
            return String::trim;
        }
    }
}
