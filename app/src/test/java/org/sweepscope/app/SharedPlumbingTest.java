package org.sweepscope.app;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.ArchConfiguration;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.sweepscope.model.core.Home;
import org.sweepscope.views.shared.Context;

/** Holds that what {@code model.core.io} offers is not made a second time. */
class SharedPlumbingTest {
    private static final String MAPPER = "com\\.fasterxml\\.jackson\\.[\\w.]+Mapper\\.";
    private static JavaClasses classes;

    @BeforeAll
    static void importClasses() {
        ArchConfiguration.get().setResolveMissingDependenciesFromClassPath(false);
        classes = new ClassFileImporter()
                .importUrls(Stream.of(Home.class, Context.class, Main.class)
                        .map(type -> type.getProtectionDomain().getCodeSource().getLocation())
                        .toList());
    }

    @Test
    void onlyJsonAndTheCsvReaderMakeAMapper() {
        assertThat(callersOf(MAPPER + "(<init>|builder|rebuild|copy\\w*)")).containsOnly("Json", "CsvFormat");
    }

    @Test
    void nobodyConfiguresASharedMapper() {
        assertThat(callersOf(MAPPER + "(enable|disable|configure|set|register|add)\\w*"))
                .isEmpty();
    }

    @Test
    void onlyProgramStartsAProcess() {
        assertThat(callersOf("java\\.lang\\.(ProcessBuilder\\.<init>|Runtime\\.exec)"))
                .containsOnly("Program");
    }

    /** The top-level classes that call a method or a constructor whose full name matches. */
    private static List<String> callersOf(String pattern) {
        return classes.stream()
                .filter(type -> type.getCodeUnitAccessesFromSelf().stream()
                        .anyMatch(call -> (call.getTargetOwner().getName() + "." + call.getName()).matches(pattern)))
                .map(JavaClass::getName)
                .map(name -> name.replaceAll(".*\\.|\\$.*", ""))
                .toList();
    }
}
