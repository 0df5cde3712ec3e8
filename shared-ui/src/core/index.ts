export {
  Box,
  Button,
  Field,
  Flex,
  Heading,
  HStack,
  Input,
  Link,
  Spinner,
  Stack,
  Text,
} from '@chakra-ui/react';
export { CoreProvider } from './core-provider';
export { Logo } from './logo';
export { Notice } from './notice';
