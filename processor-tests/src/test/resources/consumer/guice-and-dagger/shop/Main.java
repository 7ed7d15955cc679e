package shop;

import com.google.inject.Guice;
import com.google.inject.Injector;
import dagger.Binds;
import dagger.Component;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.function.Supplier;

public class Main {
    @dagger.Module
    interface Bindings {
        @Binds
        Totals totals(TotalsImpl implementation);
    }

    @Singleton
    @Component(modules = Bindings.class)
    interface Graph {
        Totals totals();
    }

    public static void main(String[] arguments) {
        Injector injector = Guice.createInjector(binder -> binder.bind(Totals.class).to(TotalsImpl.class));
        print("Guice", () -> injector.getInstance(Totals.class));
        print("Dagger", DaggerMain_Graph.create()::totals);
    }

    private static void print(String container, Supplier<Totals> totals) {
        System.out.println(container + ": total=" + totals.get().total(List.of(1, 2, 3))
                + " shared=" + (totals.get() == totals.get()));
    }
}
